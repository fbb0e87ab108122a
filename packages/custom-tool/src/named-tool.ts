import { ToolError, shorten } from '@dsh-kit/runtime/host'
import type { StoredEntry } from '@dsh-kit/runtime/store'
import type { Catalog } from './catalog.ts'
import { OWN_TOOLS } from './validate.ts'

/** Looks in the workspace first. */
export function namedTool(catalog: Catalog, name: string, workspace: string | undefined): StoredEntry {
  const entry = catalog.visibleFrom(workspace).find((candidate) => candidate.name === name)
  if (entry) return entry
  const problem = `There is no custom tool named ${JSON.stringify(shorten(name, 100))}.`
  throw new ToolError('NO_SUCH_TOOL', problem, `Call ${OWN_TOOLS.list} with no arguments to see them.`)
}
