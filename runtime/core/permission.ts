import { existsSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { isWithin } from './paths.ts'

export type PermissionMode = 'read-only' | 'workspace-write' | 'danger-full-access'

/** What the session may change. */
export interface Permission {
  readonly mode: PermissionMode
  readonly workspaceRoot: string
  /** More folders that the user has opened for writing, on later hosts. */
  readonly additionalWritableRoots?: readonly string[]
}

/** Wraps a command in dsh's sandbox. */
export type Confine = (argv: readonly string[], permission: Permission) => Promise<string[]>

/** Whether dsh's sandbox lets a confined process write at this real path. */
export function sandboxAllowsWrite(permission: Permission, path: string): boolean {
  const { mode, workspaceRoot, additionalWritableRoots = [] } = permission
  if (mode !== 'workspace-write') return mode === 'danger-full-access'
  const temporary = { darwin: ['/tmp', tmpdir()], linux: ['/tmp'] }[process.platform as string] ?? []
  return [workspaceRoot, ...additionalWritableRoots, ...temporary].some(
    (root) => existsSync(root) && isWithin(realpathSync.native(root), path),
  )
}
