// `git_undo` as the gate offers it, so that its snapshots can be restored with no other package installed.
import type { AnyToolSpec } from '../../core/tool.ts'
import type { GitConfig } from '../config.ts'
import { undo } from '../operations.ts'
import type { UndoArgs, UndoResult } from '../operations/undo.ts'
import { gitTool } from '../tool.ts'
import type { NetConfig } from './watch.ts'

/** The settings of a git tool that a gate does not have. */
const TOOL_DEFAULTS = { workDir: '', timeoutMs: 120_000, maxOutputBytes: 30_000 }

/** The same definition as in the package git-undo. */
export const undoTool: AnyToolSpec<GitConfig> = {
  name: 'git_undo',
  description:
    'Undo the last git change made by a tool or in the shell, restoring lost files, index, branches and stashes. Keeps later edits. Not pushes.',
  parameters: {
    repoDir: { type: 'string', description: 'Default: the workspace.' },
    list: { type: 'boolean', description: 'Only list the saved changes.' },
    id: { type: 'string', description: 'An earlier change.' },
    paths: { type: 'array', items: { type: 'string' }, description: 'Restore only these.' },
  },
  operation: /* @__PURE__ */ gitTool<UndoArgs & { repoDir?: string }, GitConfig, UndoResult & { repoDir: string }>(
    undo,
    { readsOnly: false },
  ),
}

/** The gate's config shows through, so that it stays current. */
export function undoConfig(config: NetConfig): GitConfig {
  return Object.defineProperties({ ...TOOL_DEFAULTS }, Object.getOwnPropertyDescriptors(config)) as GitConfig
}
