// Renames that wait for a reader. Windows refuses to replace a file while an editor or a virus scanner has it open.
import stubbornFs from 'stubborn-fs'

/** Elsewhere the same errors mean a lack of permission, which waiting does not cure. */
const PATIENCE = { timeout: process.platform === 'win32' ? 2000 : 0 }

export function renamePatiently(from: string, to: string): Promise<void> {
  return stubbornFs.retry.rename(PATIENCE)(from, to)
}

export function renamePatientlySync(from: string, to: string): void {
  stubbornFs.retry.renameSync(PATIENCE)(from, to)
}
