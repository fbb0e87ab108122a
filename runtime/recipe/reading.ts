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

/** `isCut` says that there was more than `output`. Only plain text and lines may be passed cut. */
export async function readOutput(
  output: string,
  isCut: boolean,
  spec: ReadingSpec,
  signal: AbortSignal,
  remedy: string = 'Call again with arguments that ask for less.',
): Promise<Reading> {
  const { format, query, syntax, maxTextLength } = spec
  const withCutNote = (text: string): string => `${text.trimEnd()}\n[Cut here: there is more. ${remedy}]`
  if (format === 'json' && output.trim() === '') return { text: '' }
  if (format === 'json' || query !== undefined) {
    const { queryJsonText } = await import('../json/index.ts')
    const source = format === 'lines' ? JSON.stringify(linesOf(output)) : output
    const { text, value, ...answer } = await queryJsonText(source, { query, syntax, limits: { maxTextLength }, signal })
    if (!answer.isCut) return { text, data: value }
    // The engine's note on a cut offers options that only the json tool has.
    const [json = '', , ...notes] = text.split('\n')
    return { text: [withCutNote(json), ...notes].join('\n'), data: value, truncated: true }
  }
  const truncated = isCut || output.length > maxTextLength
  const start = startOf(output, maxTextLength)
  const kept = truncated && format === 'lines' ? start.slice(0, start.lastIndexOf('\n') + 1) : start
  return {
    text: truncated ? withCutNote(kept || start) : kept,
    ...(format === 'lines' && { data: linesOf(kept) }),
    ...(truncated && { truncated }),
  }
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/)
}
