// The entry point of an engine process. It answers one job at a time, and ends when the host does.
import type { Document } from '../document/document.ts'
import { formatOf } from '../document/format.ts'
import { parserFor } from '../document/parse.ts'
import { JsonQueryError } from '../errors.ts'
import { supervised } from '../pace.ts'
import { type CompiledQuery, compileQuery } from '../query.ts'
import { respond } from '../respond.ts'
import { FileCache } from './file-cache.ts'
import { type Job, type Reply, isFileSource } from './job.ts'
import type { OpenFile } from './open-file.ts'

const WORK_BETWEEN_CHECKS = 1_000_000
/** A file is parsed while the model reads its first answer, so that the next one is quick. */
const PARSE_AHEAD_AFTER_MS = 250

const cache = new FileCache()
const host = process.ppid
let parsingAhead: NodeJS.Timeout | undefined

/** A busy process does not see its channel close, and a host that was killed has left nobody to stop it. */
function exitIfOrphaned(): number {
  try {
    process.kill(host, 0)
  } catch {
    process.exit()
  }
  return WORK_BETWEEN_CHECKS
}

/** The document to query and the query to run on it, which for a part that was located is only to give it back. */
function planFor(file: OpenFile, query: CompiledQuery): [Document, CompiledQuery] {
  const part = query.address && file.part(query.address)
  if (!part) return [file.whole(), query]
  parsingAhead = setTimeout(() => file.whole(), PARSE_AHEAD_AFTER_MS).unref()
  return [part, (value) => value]
}

async function reply(job: Job): Promise<Reply> {
  clearTimeout(parsingAhead)
  const { source, language, query, syntax, limits } = job
  try {
    const compiled = await compileQuery(query, syntax, limits)
    const format = formatOf(language, limits)
    const parse = await parserFor(format)
    const [document, run] = isFileSource(source)
      ? planFor(cache.load(source.path, format, parse), compiled)
      : [parse(source), compiled]
    return { answer: supervised(exitIfOrphaned, () => respond(document, run, job)) }
  } catch (error) {
    return { code: error instanceof JsonQueryError ? error.code : 'QUERY_FAILED', message: (error as Error).message }
  }
}

process.on('message', (job: Job) => void reply(job).then((result) => process.send?.(result)))
