import { isDeepStrictEqual } from 'node:util'
import type { Context, Json, Operation, ToolCall } from '../host/index.ts'
import type { Answer } from './answer.ts'
import { isLinesFile } from './document/format.ts'
import { JsonQueryError } from './errors.ts'
import { LimitError, type Limits } from './limits.ts'
import { type Syntax, compileQuery } from './query.ts'
import { forHost, runJob, stopIdleEngines, wholeValueLimit } from './run.ts'
import { fileSource, inlineText } from './source.ts'
import { stringify } from './stringify.ts'

export interface JsonArguments {
  readonly input?: Json
  readonly file?: string
  readonly query?: string
  readonly syntax?: Syntax
  readonly outline?: boolean
}

const QUOTES_NOTE = `[In JMESPath, "x" names a key. To compare with a string, write 'x'.]`
const ROUNDING_NOTE =
  '[The input came as a value, so its large numbers may have been rounded before this tool saw them. Pass it as a JSON string to keep every digit.]'

/** The json tool. What a spec fixes cannot be changed by a call. */
export function jsonOperation(fixed: JsonArguments = {}): Operation<JsonArguments, Limits, Json> {
  // The value cannot tell an exact number from a string, so the text is made along with it.
  const answers = new WeakMap<JsonArguments, Required<Answer>>()
  const overrides = fixed.file ? { ...fixed, input: undefined } : fixed
  const plugins = new WeakSet<Context>()
  return {
    deadlineMs: ({ timeoutMs }) => timeoutMs,
    async run(args, call) {
      if (!plugins.has(call.ctx)) call.ctx.effect(() => stopIdleEngines)
      plugins.add(call.ctx)
      try {
        const request = { ...args, ...overrides }
        const { text, value = standIn(text, call) } = withQuotesHint(await answer(request, call), request)
        answers.set(args, { text, value })
        return value
      } catch (error) {
        throw forHost(error)
      }
    },
    render(value, args, { maxTextLength }) {
      const known = answers.get(args)
      // Another plugin may have replaced the value, to redact it for instance.
      if (known && isDeepStrictEqual(known.value, value)) return known.text
      const { text, isCut } = stringify(value, maxTextLength)
      return isCut ? `${text}…` : text
    },
  }
}

async function answer(args: JsonArguments, call: ToolCall<Limits>): Promise<Answer> {
  const { input, file, query = '', syntax = 'path', outline = false } = args
  const { config: limits, signal } = call
  // Models fill the parameters that they do not use with null or an empty string.
  if (file ? input !== undefined && input !== null && input !== '' : input === undefined) {
    throw new JsonQueryError('INVALID_QUERY', 'give either `input` (the JSON itself) or `file` (its path), not both.')
  }
  const compiled = await compileQuery(query, syntax, limits)
  const request = { query, syntax, outline }
  if (file) {
    const source = await fileSource(file, call)
    return runJob({ ...request, source, isLines: isLinesFile(file), limits }, compiled, signal)
  }
  const { text: source, mayBeRounded } = inlineText(input!, call)
  const inlineLimits = { ...limits, maxValueItems: wholeValueLimit(source, limits) }
  const found = await runJob({ ...request, source, isLines: false, limits: inlineLimits }, compiled, signal)
  return mayBeRounded && hasUnsafeInteger(found.value) ? withNote(found, ROUNDING_NOTE) : found
}

/** A string in double quotes makes a valid filter that matches nothing, which reads like a true answer. */
function withQuotesHint(found: Answer, { query = '', syntax }: JsonArguments): Answer {
  const isSuspect = syntax === 'jmespath' && /==\s*"/.test(query) && ['[]', 'null', '0'].includes(found.text)
  return isSuspect ? withNote(found, QUOTES_NOTE) : found
}

function withNote({ value, text }: Answer, note: string): Answer {
  return { value, text: `${text}\n${note}` }
}

/** For a match that the host could not copy without stalling. A program must not mistake a part of it for the whole. */
function standIn(text: string, { exec, config }: ToolCall<Limits>): Json {
  if (!exec.parent) return { truncated: true, text }
  const remedy = 'Reduce it in the query, or fetch it in slices such as [0:500] with syntax: "jmespath".'
  throw new LimitError('maxValueItems', config.maxValueItems, 'the match has too many values', remedy)
}

function hasUnsafeInteger(value: Json | undefined): boolean {
  if (typeof value === 'object' && value !== null) return Object.values(value).some(hasUnsafeInteger)
  // From 1e21 on, a number prints with an exponent, and claims no digits that it lacks.
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) < 1e21
}
