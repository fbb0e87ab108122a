import { renderValue } from '../core/result.ts'
import { cut } from '../core/text.ts'
import { resultLimit } from './budgets.ts'
import type { BodyError, LogLine } from './protocol.ts'

/** What the model sees of a result: a string as it is, anything else as JSON. */
export function resultText(value: unknown, maxResultChars: number): string {
  return cut(renderValue(value), resultLimit(maxResultChars))
}

export function consoleText(logs: readonly LogLine[], maxResultChars: number): string {
  return cut(
    logs.map(({ level, text }) => (level === 'log' ? text : `[${level}] ${text}`)).join('\n'),
    resultLimit(maxResultChars),
  )
}

/** What the model sees of a failure: the message, the line and the console output. */
export function failureText({ message, line }: BodyError, logs: readonly LogLine[], maxResultChars: number): string {
  return [
    line === undefined ? message : `${message} (line ${line})`,
    ...(logs.length > 0 ? ['Console output:', consoleText(logs, maxResultChars)] : []),
  ].join('\n')
}
