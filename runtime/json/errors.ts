import { ToolError } from '../core/errors.ts'

/** `QUERY_FAILED` is no fault of the query or the document: the process that worked on them crashed or was stopped. */
export type JsonErrorCode =
  | 'MISSING_PROPERTY'
  | 'TYPE_MISMATCH'
  | 'INDEX_OUT_OF_BOUNDS'
  | 'INVALID_QUERY'
  | 'QUERY_FAILED'

export class JsonQueryError extends Error {
  readonly code: JsonErrorCode

  constructor(code: JsonErrorCode, message: string) {
    super(message)
    this.code = code
  }
}

export function invalidQuery(message: string): JsonQueryError {
  return new JsonQueryError('INVALID_QUERY', message)
}

export function mismatch(message: string): JsonQueryError {
  return new JsonQueryError('TYPE_MISMATCH', message)
}

/** The error as the model reads it. */
export function asToolError(error: unknown): unknown {
  return error instanceof JsonQueryError ? new ToolError(error.code, `json: ${error.message}`) : error
}
