// Undoes a run of `use` that was killed. What the user has changed since then stays.
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { readText } from '../../generators/files.ts'
import { KitError } from '../../generators/kit-error.ts'
import { manifestIn } from '../../generators/plan/manifest.ts'
import { isAbandoned } from '../../generators/plan/turn.ts'
import { BACKUP_PREFIX, Backup, discardBackup } from './backup.ts'
import { adoptedPatch, patchFilesOf } from './rivals.ts'

/** In the profile, whose package.json goes on naming the tarballs after this workspace is gone. */
export const BUILDS = 'dsh-kit-builds'
/** What an install changes. The manifest goes last, so that a kill in between finds the same case again. */
const INSTALLED = ['node_modules', BUILDS, 'pnpm-lock.yaml', 'package.json']
const BACKUP_NAME = new RegExp(`^${BACKUP_PREFIX}(\\d+)-`)
/** After this long, a process with the run's id is some other one. */
const LONGEST_RUN_MS = 15 * 60_000

/** Returns what the user should know. */
export function undoInterruptedRuns(home: string): string[] {
  const names = existsSync(home) ? readdirSync(home).filter((name) => BACKUP_NAME.test(name)) : []
  return names.flatMap((name) => {
    const folder = join(home, name)
    const pid = Number(BACKUP_NAME.exec(name)?.[1])
    if (!isAbandoned(folder, pid, LONGEST_RUN_MS))
      throw new KitError(`Another \`use\`, process ${pid}, is changing ${home}. Run this again when it has ended.`)
    const backup = Backup.open(folder)
    const notes = backup ? [undo(home, backup)] : []
    discardBackup(folder)
    return notes
  })
}

function undo(home: string, backup: Backup): string {
  const { profile, rows } = backup.record
  const news = `An earlier install of ${rows.map(({ name }) => name).join(', ')} was interrupted.`
  if (hasOtherChanges(backup)) return `${news} You have changed the plugins of ${profile} since, so it is not undone.`
  restorePatches(home, backup)
  backup.restoreEntries(INSTALLED)
  return `${news} The profile ${profile} has the plugins that it had before.`
}

/** Whether a plugin that the run had no business with was added, removed or upgraded. */
function hasOtherChanges({ record, profileDir, savedDir }: Backup): boolean {
  const touched = [...record.rows.map(({ name }) => name), ...record.rivals]
  const othersIn = (folder: string): object => {
    const { dependencies = {} } = manifestIn(folder)
    return Object.fromEntries(Object.entries(dependencies).filter(([name]) => !touched.includes(name)))
  }
  // A manifest that is missing or empty is one that was being written.
  if (!readText(join(profileDir, 'package.json'))) return false
  const isBackAlready = record.entries?.includes('package.json') && !existsSync(join(savedDir, 'package.json'))
  return !isBackAlready && !isDeepStrictEqual(othersIn(profileDir), othersIn(savedDir))
}

/** Only a patch that is as the run left it. */
function restorePatches(home: string, { folder, savedDir, profileDir, record }: Backup): void {
  const copies = patchFilesOf(folder, savedDir)
  for (const [index, file] of patchFilesOf(home, profileDir).entries()) {
    const copy = copies[index] as string
    const adopted = adoptedPatch(copy, record.rows)
    if (adopted !== undefined && [adopted, ''].includes(readText(file) ?? adopted))
      writeFileSync(file, readFileSync(copy))
  }
}
