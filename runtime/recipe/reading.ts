import type { Json } from '../core/schema.ts'
import { startOf } from '../core/text.ts'
import type { Syntax } from '../json/index.ts'

/** How a program's output or a response's body becomes a result. */
export interface ReadingSpec {
  readonly format?: 'text' | 'lines' | 'json'
  readonly query?: string
  readonly syntax: Syntax
  /** The most that is read. */
  readonly maxBytes: number
  /** The most that the model gets. */
  readonly maxTextLength: number
}

export type Reading = {
  text: string
  data?: Json
  truncated?: boolean
}

/** Copying a larger value for Code Mode would stall dsh. */
const MAX_DATA_ITEMS = 1_000_000
/** Up to this length, a text's data is handed over however many values it has. */
const MAX_WHOLE_LENGTH = 10_000_000

/** `isCut` says that there was more than `output`. Only plain text and lines may be passed cut. */
export async function readOutput(
  output: string,
  isCut: boolean,
  spec: ReadingSpec,
  signal: AbortSignal,
  remedy: string = 'Call again with arguments that ask for less.',
): Promise<Reading> {
  if (spec.format === 'json' && output.trim() === '') return { text: '' }
  return needsWholeOutput(spec) ? readJson(output, spec, signal, remedy) : readText(output, isCut, spec, remedy)
}

export function needsWholeOutput({ format, query }: ReadingSpec): boolean {
  return format === 'json' || query !== undefined
}

async function readJson(output: string, spec: ReadingSpec, signal: AbortSignal, remedy: string): Promise<Reading> {
  const { format, query, syntax, maxTextLength } = spec
  const { queryJsonText } = await import('../json/index.ts')
  const source = format === 'lines' ? JSON.stringify(linesOf(output)) : output
  const limits = { maxTextLength, ...(output.length > MAX_WHOLE_LENGTH && { maxValueItems: MAX_DATA_ITEMS }) }
  const { text, value, isCut } = await queryJsonText(source, { query, syntax, limits, signal })
  if (!isCut) return { text, data: value }
  // The engine's note on a cut offers options that only the json tool has.
  const [json = '', , ...notes] = text.split('\n')
  return { text: [withCutNote(json, remedy), ...notes].join('\n'), data: value, truncated: true }
}

function readText(output: string, isCut: boolean, { format, maxTextLength }: ReadingSpec, remedy: string): Reading {
  const truncated = isCut || output.length > maxTextLength
  const start = startOf(output, maxTextLength)
  const kept = truncated && format === 'lines' ? start.slice(0, start.lastIndexOf('\n') + 1) : start
  return {
    text: truncated ? withCutNote(kept || start, remedy) : kept,
    ...(format === 'lines' && { data: linesOf(kept) }),
    ...(truncated && { truncated }),
  }
}

function withCutNote(text: string, remedy: string): string {
  return `${text.trimEnd()}\n[Cut here: there is more. ${remedy}]`
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/)
}
