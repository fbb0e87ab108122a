import { decodeText } from '../../core/decode.ts'
import type { Document } from './document.ts'
import { type Format, type Language, isJson } from './format.ts'
import { parseJson } from './json.ts'
import { brokenAt } from './position.ts'

export type Parser = (source: string | Uint8Array) => Document

/** The parsers for YAML and TOML load here, when a document first needs one. */
export async function parserFor(format: Format): Promise<Parser> {
  const { language } = format
  let parse = parseJson
  if (language === 'yaml') parse = (await import('./yaml.ts')).parseYaml
  if (language === 'toml') parse = (await import('./toml.ts')).parseToml
  return (source) => parse(textOf(source, language), format)
}

export function textOf(source: string | Uint8Array, language: Language): string {
  return typeof source === 'string' ? source.replace(/^\uFEFF/, '') : decode(source, language)
}

function decode(bytes: Uint8Array, language: Language): string {
  const { text, fault } = decodeText(bytes)
  if (!fault) return text
  // A half-written last line may end inside a character. The parser then finds that line broken.
  if (isJson(language) && text !== '' && !decodeText(bytes, { isCut: true }).fault) return text
  const cause = `the file ${fault}. It may be cut off, or need saving as UTF-8`
  throw brokenAt(text, Math.max(text.indexOf('\uFFFD'), 0), cause, isJson(language) ? 'JSON' : language.toUpperCase())
}
