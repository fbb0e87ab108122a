// What differs between the systems that tests run on. A test that one of these rules out says so in its name.
import { lstatSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { tempFolder } from './folder.ts'

export const IS_WINDOWS: boolean = process.platform === 'win32'

/** Windows makes symbolic links only for an administrator or in developer mode, and wine only pretends to. */
export function canMakeLinks(): boolean {
  if (!IS_WINDOWS) return true
  using folder = tempFolder({ target: '' })
  try {
    symlinkSync('target', join(folder.path, 'link'))
    return lstatSync(join(folder.path, 'link')).isSymbolicLink()
  } catch {
    return false
  }
}
