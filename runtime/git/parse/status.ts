import { Listing } from '../listing.ts'

export interface StatusEntry {
  path: string
  status: 'added' | 'modified' | 'deleted' | 'renamed' | 'copied' | 'typechanged' | 'unmerged'
  oldPath?: string
  conflict?: string
  submodule?: boolean
}

const STATES: Readonly<Record<string, StatusEntry['status']>> = {
  A: 'added',
  M: 'modified',
  D: 'deleted',
  R: 'renamed',
  C: 'copied',
  T: 'typechanged',
}

const CONFLICTS: Readonly<Record<string, string>> = {
  DD: 'both deleted',
  AU: 'added by us',
  UD: 'deleted by them',
  UA: 'added by them',
  DU: 'deleted by us',
  AA: 'both added',
  UU: 'both modified',
}

/** How many fields come before the path, by the type of the record. */
const LEADING_FIELDS: Readonly<Record<string, number>> = { '1': 8, '2': 9, u: 10 }

export const STATUS_COMMAND: readonly string[] = [
  '-c',
  'diff.ignoreSubmodules=none',
  '-c',
  'status.renameLimit=1000',
  'status',
  '--porcelain=v2',
  '-z',
  '--branch',
  '--ahead-behind',
  '--find-renames',
  '--untracked-files=normal',
]

/** Reads the records of `STATUS_COMMAND`. */
export class StatusReader {
  /** Such as `branch.head`. */
  readonly headers: Map<string, string> = new Map()
  readonly staged: Listing<StatusEntry> = new Listing()
  readonly unstaged: Listing<StatusEntry> = new Listing()
  readonly unmerged: Listing<StatusEntry> = new Listing()
  readonly untracked: Listing<string> = new Listing()
  readonly ignored: Listing<string> = new Listing()
  #awaitingOldPath: string | undefined

  readonly push = (record: string): void => {
    const rename = this.#awaitingOldPath
    this.#awaitingOldPath = undefined
    if (rename) this.#addChange(rename, record)
    else if (record[0] === '?') this.untracked.add(record.slice(2))
    else if (record[0] === '!') this.ignored.add(record.slice(2))
    else if (record[0] === '2') this.#awaitingOldPath = record
    else if (record[0] !== '#') this.#addChange(record)
    else {
      const [, name = '', ...value] = record.split(' ')
      this.headers.set(name, value.join(' '))
    }
  }

  #addChange(record: string, oldPath?: string): void {
    let start = 0
    for (let left = LEADING_FIELDS[record.charAt(0)] ?? 0; left > 0; left--) start = record.indexOf(' ', start) + 1
    const path = record.slice(start)
    const submodule = record[5] === 'S' || undefined
    if (record[0] === 'u')
      return this.unmerged.add({ path, status: 'unmerged', conflict: CONFLICTS[record.slice(2, 4)], submodule })
    const add = (list: Listing<StatusEntry>, letter: string): void => {
      const status = STATES[letter]
      if (status) list.add({ path, status, oldPath: 'RC'.includes(letter) ? oldPath : undefined, submodule })
    }
    add(this.staged, record.charAt(2))
    add(this.unstaged, record.charAt(3))
  }
}
