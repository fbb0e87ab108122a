// The entry point of an engine process. It answers one job at a time, and ends when the host does.
import { Worker } from 'node:worker_threads'
import { answerWith } from '../answer.ts'
import { decode, parseDocument } from '../document/parse.ts'
import { JsonQueryError } from '../errors.ts'
import { compileQuery } from '../query.ts'
import { FileCache } from './file-cache.ts'
import type { Job, Reply } from './job.ts'

/** A query of more passes may run for so long that the host dies first. */
const WATCHED_PASSES = 1000

const cache = new FileCache()
let watchdog: Worker | undefined

async function reply({ source, isLines, query, syntax, outline, limits }: Job): Promise<Reply> {
  try {
    const compiled = await compileQuery(query, syntax, limits)
    if (compiled.passes > WATCHED_PASSES) {
      watchdog ??= new Worker(new URL('./watchdog.ts', import.meta.url), { workerData: process.ppid, execArgv: [] })
      watchdog.unref()
    }
    const format = { isLines, maxNesting: limits.maxNesting }
    const content = source instanceof Uint8Array ? decode(source) : source
    const document = typeof content === 'string' ? parseDocument(content, format) : cache.load(content.path, format)
    return { answer: answerWith(compiled.run(document), outline, limits) }
  } catch (error) {
    return { code: error instanceof JsonQueryError ? error.code : 'INVALID_QUERY', message: (error as Error).message }
  }
}

process.on('message', (job: Job) => void reply(job).then((result) => process.send?.(result)))
