// Keeps a copy of a profile, and of the home's own patch, until the changed profile has booted.
import {
  constants,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { renamePatientlySync } from '../../runtime/core/rename.ts'

const REMOVAL = { recursive: true, force: true, maxRetries: 3 }

const PREFIX = 'dsh-kit-backup-'

/** Those of runs that were killed. They are never restored unasked, because the user may have changed the profile since. */
export function leftOverBackups(home: string): string[] {
  return existsSync(home)
    ? readdirSync(home)
        .filter((name) => name.startsWith(PREFIX))
        .map((name) => join(home, name))
    : []
}

export class Backup {
  readonly folder: string
  readonly #profileDir: string
  readonly #homePatch: string

  constructor(home: string, profileDir: string) {
    this.#profileDir = profileDir
    this.#homePatch = join(home, 'cordis.patch.yml')
    // In the home, so that putting it back is a rename.
    this.folder = mkdtempSync(join(home, PREFIX))
    copy(profileDir, join(this.folder, 'profile'))
    copy(this.#homePatch, join(this.folder, 'cordis.patch.yml'))
  }

  /** Entry by entry, because a running dsh watches the profile's folder, and Windows would not let go of it. */
  restore(): void {
    const saved = join(this.folder, 'profile')
    if (existsSync(saved)) {
      mkdirSync(this.#profileDir, { recursive: true })
      for (const name of readdirSync(this.#profileDir)) rmSync(join(this.#profileDir, name), REMOVAL)
      for (const name of readdirSync(saved)) renamePatientlySync(join(saved, name), join(this.#profileDir, name))
    } else {
      rmSync(this.#profileDir, REMOVAL)
    }
    copy(join(this.folder, 'cordis.patch.yml'), this.#homePatch)
    this.discard()
  }

  discard(): void {
    rmSync(this.folder, REMOVAL)
  }
}

function copy(from: string, to: string): void {
  if (!existsSync(from)) return
  // Links are made here, because on Windows only a junction can be made without special rights.
  const copyLink = (source: string, target: string): boolean => {
    if (!lstatSync(source).isSymbolicLink()) return true
    const link = readlinkSync(source)
    symlinkSync(process.platform === 'win32' ? resolve(dirname(source), link) : link, target, 'junction')
    return false
  }
  cpSync(realpathSync(from), existsSync(to) ? realpathSync(to) : to, {
    recursive: true,
    mode: constants.COPYFILE_FICLONE,
    filter: copyLink,
  })
}
