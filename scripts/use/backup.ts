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
  writeFileSync,
} from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { jsonText, readJson } from '../../generators/files.ts'
import { renamePatientlySync } from '../../runtime/core/rename.ts'
import type { Row } from './rivals.ts'

const REMOVAL = { recursive: true, force: true, maxRetries: 3 }
const PATCH = 'cordis.patch.yml'
/** Written after the copy and deleted before it, so a backup that has this is whole. */
const RECORD = 'record.json'

/** The process id follows it. */
export const BACKUP_PREFIX = 'dsh-kit-backup-'

/** What a run of `use` sets out to do. */
export interface Intent {
  readonly profile: string
  readonly rows: readonly Row[]
  /** The npm names of the plugins that it replaces. */
  readonly rivals: readonly string[]
}

interface BackupRecord extends Intent {
  /** What the profile's folder held. A new profile has none. */
  readonly entries?: readonly string[]
}

export class Backup {
  readonly folder: string
  readonly record: BackupRecord
  readonly profileDir: string
  /** The copy of the profile. */
  readonly savedDir: string

  private constructor(folder: string, record: BackupRecord) {
    this.folder = folder
    this.record = record
    this.profileDir = join(dirname(folder), 'profiles', record.profile)
    this.savedDir = join(folder, 'profile')
  }

  /** In the home, so that putting it back is a rename. */
  static take(home: string, intent: Intent): Backup {
    const folder = mkdtempSync(join(home, `${BACKUP_PREFIX}${process.pid}-`))
    const profileDir = join(home, 'profiles', intent.profile)
    const entries = existsSync(profileDir) ? readdirSync(profileDir) : undefined
    const backup = new Backup(folder, { ...intent, entries })
    copy(profileDir, backup.savedDir)
    copy(join(home, PATCH), join(folder, PATCH))
    writeFileSync(join(folder, 'pending'), jsonText(backup.record))
    renamePatientlySync(join(folder, 'pending'), join(folder, RECORD))
    return backup
  }

  /** Undefined for one whose run was killed before it changed anything, or after it had finished. */
  static open(folder: string): Backup | undefined {
    const record = readJson<BackupRecord>(join(folder, RECORD))
    return record && new Backup(folder, record)
  }

  restore(): void {
    const { entries } = this.record
    const present = existsSync(this.profileDir) ? readdirSync(this.profileDir) : []
    if (entries) this.restoreEntries([...present, ...entries])
    else rmSync(this.profileDir, REMOVAL)
    copy(join(this.folder, PATCH), join(dirname(this.folder), PATCH))
    this.discard()
  }

  /**
   * Entry by entry, because a running dsh watches the profile's folder, and Windows would not let go of it. An entry
   * that is back already is left alone, so this can be repeated after a kill.
   */
  restoreEntries(names: readonly string[]): void {
    mkdirSync(this.profileDir, { recursive: true })
    for (const name of names) {
      const [saved, target] = [join(this.savedDir, name), join(this.profileDir, name)]
      const isSaved = lstatSync(saved, { throwIfNoEntry: false }) !== undefined
      if (isSaved || !this.record.entries?.includes(name)) rmSync(target, REMOVAL)
      if (isSaved) renamePatientlySync(saved, target)
    }
  }

  discard(): void {
    discardBackup(this.folder)
  }
}

export function discardBackup(folder: string): void {
  rmSync(join(folder, RECORD), REMOVAL)
  rmSync(folder, REMOVAL)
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
