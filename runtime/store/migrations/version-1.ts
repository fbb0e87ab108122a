// Format 1 kept one `previous/<name>.json` for each name. Its current records are valid as they are.
import { existsSync, rmSync, rmdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { moveDurably, namesIn } from '../files.ts'
import { type Layout, recordNamesIn } from '../layout.ts'
import type { Migration } from './migration.ts'

/** A previous record becomes the first version of the tool with its name or, if there is none, a deleted tool. */
export function fromVersion1(layout: Layout): Migration {
  const previous = join(layout.folder, 'previous')
  return {
    isDue: () => existsSync(previous) && recordNamesIn(previous).length > 0,
    run() {
      for (const name of recordNamesIn(previous)) {
        const file = join(previous, `${name}.json`)
        // A profile with the older plugin may write here again, when the tool has a history already.
        const isFirstVersion = existsSync(layout.record(name)) && namesIn(layout.history(name)).length === 0
        const folder = isFirstVersion ? layout.history(name) : layout.newDeleted(name, statSync(file).ctimeMs)
        moveDurably(file, join(folder, '1.json'))
      }
      rmSync(join(previous, '.pending'), { force: true })
      if (namesIn(previous).length === 0) rmdirSync(previous)
    },
  }
}
