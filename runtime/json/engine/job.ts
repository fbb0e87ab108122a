import type { Answer } from '../answer.ts'
import type { Language } from '../document/format.ts'
import type { JsonErrorCode } from '../errors.ts'
import type { Limits } from '../limits.ts'
import type { Syntax } from '../query.ts'

/** A file on this machine, which the engine process reads for itself and keeps. */
export interface FileSource {
  readonly path: string
  readonly size: number
}

export interface Job {
  readonly source: string | Uint8Array | FileSource
  readonly language: Language
  readonly query: string
  readonly syntax: Syntax
  readonly outline: boolean
  readonly limits: Limits
}

export type Reply = { answer: Answer } | { code: JsonErrorCode; message: string }

export function isFileSource(source: Job['source']): source is FileSource {
  return typeof source === 'object' && 'path' in source
}
