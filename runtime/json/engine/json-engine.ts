// The entry point of an engine process. It answers one job at a time, and ends when the host does.
import { formatOf } from '../document/format.ts'
import { parserFor } from '../document/parse.ts'
import { JsonQueryError } from '../errors.ts'
import { supervised } from '../pace.ts'
import { compileQuery } from '../query.ts'
import { respond } from '../respond.ts'
import { FileCache } from './file-cache.ts'
import { type Job, type Reply, isFileSource } from './job.ts'

const WORK_BETWEEN_CHECKS = 1_000_000

const cache = new FileCache()
const host = process.ppid

/** A busy process does not see its channel close, and a host that was killed has left nobody to stop it. */
function exitIfOrphaned(): number {
  try {
    process.kill(host, 0)
  } catch {
    process.exit()
  }
  return WORK_BETWEEN_CHECKS
}

async function reply(job: Job): Promise<Reply> {
  const { source, language, query, syntax, limits } = job
  try {
    const compiled = await compileQuery(query, syntax, limits)
    const format = formatOf(language, limits)
    const parse = await parserFor(format)
    const document = isFileSource(source) ? cache.load(source.path, format, parse) : parse(source)
    return { answer: supervised(exitIfOrphaned, () => respond(document, compiled, job)) }
  } catch (error) {
    return { code: error instanceof JsonQueryError ? error.code : 'QUERY_FAILED', message: (error as Error).message }
  }
}

process.on('message', (job: Job) => void reply(job).then((result) => process.send?.(result)))
