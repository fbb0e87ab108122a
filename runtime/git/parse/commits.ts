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
}

const FIELDS = ['%H', '%h', '%an', '%ae', '%aI', '%s', '%b']

/** NUL is the one byte that no field can hold. */
export const COMMIT_FORMAT: readonly string[] = ['-z', `--format=${FIELDS.join('%x00')}`]

/** Reads what `COMMIT_FORMAT` prints. With `rest`, all that follows the first commit goes there. */
export function commitSink(onCommit: (commit: Commit) => void, rest?: Sink): Sink {
  let fields: string[] = []
  let messageCut: true | undefined
  const onField = (field: string, isCut: boolean): void => {
    if (isCut) messageCut = true
    if (fields.push(field) < FIELDS.length) return
    const [hash = '', shortHash = '', authorName = '', authorEmail = '', date = '', subject = '', body = ''] = fields
    onCommit({ hash, shortHash, authorName, authorEmail, date, subject, body: body.trimEnd(), messageCut })
    fields = []
    messageCut = undefined
  }
  return splitRecords('\0', onField, rest && { count: FIELDS.length, sink: rest })
}
