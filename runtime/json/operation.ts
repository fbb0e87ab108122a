import type { Call } from '../core/call.ts'
import { WithText } from '../core/result.ts'
import type { Json } from '../core/schema.ts'
import type { Operation } from '../core/tool.ts'
import type { Answer } from './answer.ts'
import { languageOfFile } from './document/format.ts'
import { asToolError, invalidQuery } from './errors.ts'
import { LimitError, type Limits } from './limits.ts'
import { type Syntax, compileQuery } from './query.ts'
import { runJob, stopIdleEngines, wholeValueLimit } from './run.ts'
import { fileSource, inlineText } from './source.ts'

export interface JsonArguments {
  readonly input?: Json
  readonly file?: string
  readonly query?: string
  readonly syntax?: Syntax
  readonly outline?: boolean
}

/** The json tool. `fixed` holds the arguments that its spec sets, which are then no parameters. */
export function jsonOperation(fixed: JsonArguments = {}): Operation<JsonArguments, Limits, Json> {
  return {
    takesExactNumbers: true,
    deadlineMs: ({ timeoutMs }) => timeoutMs,
    whileLoaded: () => stopIdleEngines,
    async run(args, call) {
      try {
        const { text, leftOut, value: match = standIn(text, call) } = await answer({ ...args, ...fixed }, call)
        // A program sees no text, and must not take the answer from a part of a log for that from the whole.
        const value = leftOut && call.isFromCode ? { match, leftOut } : match
        // The value cannot tell an exact number from a string, so the text is made along with it.
        return new WithText(value, text)
      } catch (error) {
        throw asToolError(error)
      }
    },
    render: (value) => JSON.stringify(value),
    textLimit: ({ maxTextLength }) => ({ setting: 'maxTextLength', size: maxTextLength }),
  }
}

async function answer(args: JsonArguments, call: Call<Limits>): Promise<Answer> {
  const { input, file, query = '', syntax = 'path', outline = false } = args
  const { config: limits, signal } = call
  // Models fill the parameters that they do not use with null or an empty string.
  if (file ? input !== undefined && input !== null && input !== '' : input === undefined) {
    throw invalidQuery('give either `input` (the JSON itself) or `file` (its path), not both.')
  }
  const compiled = await compileQuery(query, syntax, limits)
  const request = { query, syntax, outline }
  if (file) {
    const source = await fileSource(file, call)
    return runJob({ ...request, source, language: languageOfFile(file), limits }, compiled, signal)
  }
  const source = inlineText(input!, limits)
  const inlineLimits = { ...limits, maxValueItems: wholeValueLimit(source, limits) }
  return runJob({ ...request, source, language: 'json', limits: inlineLimits }, compiled, signal)
}

/** For a match that the host could not copy without stalling. A program must not mistake a part of it for the whole. */
function standIn(text: string, { isFromCode, config }: Call<Limits>): Json {
  if (!isFromCode) return { truncated: true, text }
  const remedy = 'Reduce it in the query, or fetch it in slices such as [0:500].'
  throw new LimitError('maxValueItems', config.maxValueItems, 'the match has too many values', remedy)
}
