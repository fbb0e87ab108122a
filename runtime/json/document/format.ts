import type { Limits } from '../limits.ts'

/** `lines` is JSON Lines for certain. A `json` text is read as a list only if it has several values. */
export type Language = 'json' | 'lines' | 'yaml' | 'toml'

export interface Format extends Pick<Limits, 'maxNesting' | 'maxAliasItems'> {
  readonly language: Language
}

export function formatOf(language: Language, { maxNesting, maxAliasItems }: Limits): Format {
  return { language, maxNesting, maxAliasItems }
}

export function isJson(language: Language): boolean {
  return language === 'json' || language === 'lines'
}

export function languageOfFile(path: string): Language {
  if (/\.(?:jsonl|ndjson)$/i.test(path)) return 'lines'
  if (/\.ya?ml$/i.test(path)) return 'yaml'
  return /\.toml$/i.test(path) ? 'toml' : 'json'
}
