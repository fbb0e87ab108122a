export interface Format {
  /** JSON Lines for certain. Otherwise a text is taken as that only if it has several values. */
  readonly isLines: boolean
  readonly maxNesting: number
}

export function isLinesFile(path: string): boolean {
  return /\.(?:jsonl|ndjson)$/i.test(path)
}
