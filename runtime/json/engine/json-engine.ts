// The entry point of an engine process. It answers one job at a time, and ends when the host does.
import { answerWith } from '../answer.ts'
import { parseDocument } from '../document/parse.ts'
import { JsonQueryError } from '../errors.ts'
import { supervised } from '../pace.ts'
import { compileQuery } from '../query.ts'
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

async function reply({ source, isLines, query, syntax, outline, limits }: Job): Promise<Reply> {
  try {
    const compiled = await compileQuery(query, syntax, limits)
    const format = { isLines, maxNesting: limits.maxNesting }
    const document = isFileSource(source) ? cache.load(source.path, format) : parseDocument(source, format)
    return { answer: supervised(exitIfOrphaned, () => answerWith(compiled(document), outline, limits)) }
  } catch (error) {
    return { code: error instanceof JsonQueryError ? error.code : 'QUERY_FAILED', message: (error as Error).message }
  }
}

process.on('message', (job: Job) => void reply(job).then((result) => process.send?.(result)))
