import { realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { isAbsolute, relative, sep } from 'node:path'
import type { Permission } from './permission.ts'

/** Whether `path` is `folder` or lies under it. Both must be absolute, with links resolved. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** Whether the host's sandbox lets a confined process write at this real path. */
export function sandboxAllowsWrite({ mode, workspaceRoot }: Permission, path: string): boolean {
  if (mode !== 'workspace-write') return mode === 'danger-full-access'
  const temporary = { darwin: ['/tmp', tmpdir()], linux: ['/tmp'] }[process.platform as string] ?? []
  return [workspaceRoot, ...temporary].some((root) => isWithin(realpathSync.native(root), path))
}
