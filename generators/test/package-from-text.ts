import { type Package, parsePackage } from '../package.ts'
import { findWorkspace } from '../workspace.ts'

/** Reads, checks and describes a spec, and writes nothing. */
export function packageFromText(text: string): Promise<Package> {
  return parsePackage(findWorkspace(), 'probe', text)
}
