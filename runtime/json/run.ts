import { Deadline } from '../core/deadline.ts'
import { loadedAtFirstCall } from '../core/first-call.ts'
import type { Answer } from './answer.ts'
import { type Language, isJson } from './document/format.ts'
import { type Job, isFileSource } from './engine/job.ts'
import type { EnginePool } from './engine/pool.ts'
import { asToolError } from './errors.ts'
import { DEFAULT_LIMITS, type Limits } from './limits.ts'
import { type CompiledQuery, type Syntax, compileQuery } from './query.ts'

/** `JSON.parse` cannot be interrupted, and takes well under 50 ms for this much. */
export const INLINE_SIZE = 1 << 20
/** Nor can the parsers of YAML and TOML, which are many times slower. */
const SLOW_INLINE_SIZE = 1 << 16

/** The largest document that is tried on the host's thread. */
export function inlineSize(language: Language): number {
  return isJson(language) ? INLINE_SIZE : SLOW_INLINE_SIZE
}

const answerIfQuick = loadedAtFirstCall(async () => (await import('./quick.ts')).answerIfQuick)
let pool: Promise<EnginePool> | undefined

/** Answers a job on this thread if that turns out to be quick, and otherwise where it can be stopped. */
export async function runJob(job: Job, compiled: CompiledQuery, signal: AbortSignal): Promise<Answer> {
  const { source, language } = job
  if (isFileSource(source) || source.length > inlineSize(language)) return runInEngine(job, signal)
  return (await answerIfQuick(source, compiled, job)) ?? runInEngine(job, signal)
}

async function runInEngine(job: Job, signal: AbortSignal): Promise<Answer> {
  pool ??= import('./engine/pool.ts').then(({ EnginePool }) => new EnginePool())
  return (await pool).run(job, signal)
}

/** Gives back the memory of every cached file. */
export async function stopIdleEngines(): Promise<void> {
  if (pool) (await pool).stopIdle()
}

export interface TextQuery {
  /** Without one, the match is the whole document. */
  readonly query?: string
  readonly syntax?: Syntax
  readonly limits?: Partial<Limits>
  readonly signal?: AbortSignal
}

/**
 * Queries JSON, JSON with comments or JSON Lines, with exact numbers and without stalling the host. The caller bounds
 * the size of `text`. A broken text or query rejects with a `ToolError`.
 */
export async function queryJsonText(text: string, options: TextQuery = {}): Promise<Answer> {
  const { query = '', syntax = 'path', signal = new AbortController().signal } = options
  const limits = { ...DEFAULT_LIMITS, maxValueItems: wholeValueLimit(text, DEFAULT_LIMITS), ...options.limits }
  const deadline = new Deadline(signal, limits.timeoutMs)
  deadline.restart()
  try {
    const job: Job = { source: text, language: 'json', query, syntax, outline: false, limits }
    return await runJob(job, await compileQuery(query, syntax, limits), deadline.signal)
  } catch (error) {
    throw asToolError(error)
  } finally {
    deadline.stop()
  }
}

/** The `maxValueItems` under which any part of an inline text comes back whole. */
export function wholeValueLimit(text: string, { maxValueItems }: Limits): number {
  return Math.max(maxValueItems, text.length)
}
