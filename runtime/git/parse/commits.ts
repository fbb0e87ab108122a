import { type Sink, splitRecords } from './records.ts'

export interface Commit {
  hash: string
  shortHash: string
  authorName: string
  authorEmail: string
  date: string
  subject: string
  body: string
  messageCut?: boolean
  parents?: string[]
  /** The entry that led here, as in `HEAD@{2} reset: moving to main`. */
  reflog?: string
  /** The name of a followed file in this commit, and before it if the commit renamed it. */
  path?: string
  oldPath?: string
}

const FIELDS = ['%H', '%h', '%an', '%ae', '%aI', '%s', '%b', '%P', '%gd %gs']

/** NUL is the one byte that no field can hold. */
export const COMMIT_FORMAT: readonly string[] = ['-z', `--format=${FIELDS.join('%x00')}`]

/** How `--name-status` starts a file's entry. No hash looks like it. */
const FILE_STATUS = /^\n?([A-Z])\d*$/

/** Reads what `COMMIT_FORMAT` prints. With `rest`, all that follows the first commit goes there. */
export function commitSink(onCommit: (commit: Commit) => void, rest?: Sink): Sink {
  let fields: string[] = []
  let messageCut: true | undefined
  let commit: Commit | undefined
  let awaitedNames: ('oldPath' | 'path')[] = []
  const onField = (field: string, isCut: boolean): void => {
    const name = awaitedNames.shift()
    const status = fields.length === 0 && !name && FILE_STATUS.exec(field)?.[1]
    if (status) awaitedNames = 'RC'.includes(status) ? ['oldPath', 'path'] : ['path']
    if (name && commit) commit[name] = field
    if (status || name) return

    if (isCut) messageCut = true
    if (fields.push(field) < FIELDS.length) return
    commit = { ...commitOf(fields), messageCut }
    onCommit(commit)
    fields = []
    messageCut = undefined
  }
  return splitRecords('\0', onField, rest && { count: FIELDS.length, sink: rest })
}

function commitOf(fields: readonly string[]): Commit {
  const [hash = '', shortHash = '', authorName = '', authorEmail = '', date = '', subject = '', body = ''] = fields
  const [parents = '', reflog = ''] = fields.slice(-2)
  return {
    hash,
    shortHash,
    authorName,
    authorEmail,
    date,
    subject,
    body: body.trimEnd(),
    parents: parents.split(' ').filter(Boolean),
    reflog: reflog.trim() || undefined,
  }
}
