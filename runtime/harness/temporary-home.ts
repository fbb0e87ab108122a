import { tempFolder } from './folder.ts'

const USERS_HOME = process.env.DSH_HOME

/** Points DSH_HOME at an empty folder, so that no test writes to the user's own. A test that chose a home keeps it. */
export function temporaryHome(): Disposable | undefined {
  if (process.env.DSH_HOME !== USERS_HOME) return undefined
  const folder = tempFolder()
  process.env.DSH_HOME = folder.path
  return {
    [Symbol.dispose]() {
      if (USERS_HOME === undefined) delete process.env.DSH_HOME
      else process.env.DSH_HOME = USERS_HOME
      folder[Symbol.dispose]()
    },
  }
}
