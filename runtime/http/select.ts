// The query with which the model narrows an answer.
import { ToolError, messageOf } from '../core/index.ts'
import type { Syntax } from '../json/index.ts'
import { type Reading, type ReadingSpec, readOutput } from '../recipe/index.ts'

export interface Selection {
  /** The argument that holds the query. */
  readonly argument: string
  readonly query?: string
  readonly syntax?: Syntax
}

/** Refuses a broken query, before any request is made. It is JMESPath or, failing that, a path of the json tool. */
export async function selectionOf(argument: string, query: string | undefined): Promise<Selection> {
  if (query === undefined || query.trim() === '') return { argument }
  const { queryProblem } = await import('../json/query.ts')
  const problem = await queryProblem(query, 'jmespath')
  if (problem === undefined) return { argument, query, syntax: 'jmespath' }
  if ((await queryProblem(query, 'path')) === undefined) return { argument, query, syntax: 'path' }
  throw new ToolError('INVALID_ARGS', `"${argument}" is not valid JMESPath, so no request was made: ${problem}`)
}

/** The model's query runs on what the author's has left. If it fails, the answer is kept: the request has been made. */
export async function readSelected(
  text: string,
  spec: ReadingSpec,
  { argument, query, syntax = 'jmespath' }: Selection,
  signal: AbortSignal,
): Promise<Reading & { note?: string }> {
  const remedy = `Narrow it with "${argument}", or ask for less.`
  const whole = (): Promise<Reading> =>
    readOutput(text, false, spec, signal, spec.format === 'text' ? undefined : remedy)
  if (query === undefined || text.trim() === '') return whole()
  const wholeWithNote = async (reason: string): Promise<Reading & { note: string }> => ({
    ...(await whole()),
    note: `[The request succeeded, but "${argument}" ${reason}. This is the answer without it.]`,
  })
  try {
    const source =
      spec.query === undefined
        ? text
        : (await readOutput(text, false, { ...spec, maxTextLength: Infinity }, signal)).text
    const format = spec.query === undefined && spec.format === 'lines' ? 'lines' : 'json'
    const selected = await readOutput(source, false, { ...spec, format, query, syntax }, signal, remedy)
    return selected.text === 'null' ? { ...selected, note: `["${argument}" found null or nothing.]` } : selected
  } catch (error) {
    signal.throwIfAborted()
    return wholeWithNote(`could not be applied: ${messageOf(error).replace(/\.$/, '')}`)
  }
}
