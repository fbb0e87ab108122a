// A stand-in for the workspace, on which a change is tried out so that its result can become a plan.
import { copyFileSync, cpSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs'
import { basename, join, posix } from 'node:path'
import { type Folder, tempFolder } from '../../runtime/harness/folder.ts'

/** `copied` are folders, from the root, that may be written to. Other folders are links to the real ones. */
export function mirrorOf(root: string, copied: readonly string[]): Folder {
  const mirror = tempFolder()
  const fill = (folder: string): void => {
    mkdirSync(join(mirror.path, folder), { recursive: true })
    for (const name of readdirSync(join(root, folder))) {
      const path = posix.join(folder, name)
      const [real, standIn] = [join(root, path), join(mirror.path, path)]
      const stats = statSync(real, { throwIfNoEntry: false })
      if (stats?.isFile()) copyFileSync(real, standIn)
      if (!stats?.isDirectory()) continue
      if (copied.includes(path)) cpSync(real, standIn, { recursive: true, dereference: true, filter: isSource })
      else if (copied.some((other) => other.startsWith(`${path}/`))) fill(path)
      else symlinkSync(real, standIn, 'junction')
    }
  }
  fill('.')
  return mirror
}

function isSource(path: string): boolean {
  return basename(path) !== 'node_modules'
}
