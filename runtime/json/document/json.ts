import { parseJsonText } from '../../core/parse-json.ts'
import { LimitError } from '../limits.ts'
import type { Value } from '../value.ts'
import { Document } from './document.ts'
import type { Format } from './format.ts'
import { readLog } from './lines.ts'
import { checkNesting } from './nesting.ts'
import { brokenAt } from './position.ts'
import { toStrictValues } from './scanner.ts'
import { parseStrictly } from './strict.ts'

const PREVIEW_LENGTH = 2000

/** Reads one JSON value or several, with comments, trailing commas and Python's constants, or a JSON Lines log. */
export function parseJson(text: string, { language, maxNesting }: Format): Document {
  const isLines = language === 'lines'
  if (text.length > 100 * PREVIEW_LENGTH) refuseDeepStart(text, maxNesting)
  const strict = isLines ? undefined : strictDocument(text, maxNesting)
  if (strict) return strict

  const log = readLog(text, isLines, maxNesting)
  if (log && !log.mayHaveLongerValues) return log.document
  try {
    const texts = toStrictValues(text, maxNesting)
    return scannedDocument(isLines || texts.length > 1 ? texts : [onlyValue(texts, text)], isLines)
  } catch (error) {
    if (log && isLines && !(error instanceof LimitError)) return log.document
    throw error
  }
}

/** Reads exactly one value, with all its numbers exact. */
export function parseValue(text: string, maxNesting: number): Value {
  const document =
    strictDocument(text, maxNesting) ?? scannedDocument([onlyValue(toStrictValues(text, maxNesting), text)], false)
  return document.exactRoot()
}

/** Most documents need no scanner. */
function strictDocument(text: string, maxNesting: number): Document | undefined {
  const parsed = parseStrictly(text)
  if (!parsed) return undefined
  checkNesting([parsed.value], maxNesting)
  return new Document({ values: [parsed.value], texts: [parsed.text] })
}

function scannedDocument(texts: string[], isLines: boolean): Document {
  const values = texts.map(parseJsonText)
  return new Document({ values, texts, isList: isLines || values.length > 1 })
}

function onlyValue(values: string[], text: string): string {
  if (values.length === 1) return values[0]!
  throw brokenAt(text, text.length, values.length === 0 ? 'the document is empty' : 'there are several values')
}

/** Spares `JSON.parse` a large document whose start is already too deep. */
function refuseDeepStart(text: string, maxNesting: number): void {
  try {
    toStrictValues(text.slice(0, PREVIEW_LENGTH), maxNesting)
  } catch (error) {
    if (error instanceof LimitError) throw error
  }
}
