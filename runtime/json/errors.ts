export type JsonErrorCode = 'MISSING_PROPERTY' | 'TYPE_MISMATCH' | 'INDEX_OUT_OF_BOUNDS' | 'INVALID_QUERY'

/** Not the host's error class, so that generators and the engine process need not load the host. */
export class JsonQueryError extends Error {
  readonly code: JsonErrorCode

  constructor(code: JsonErrorCode, message: string) {
    super(message)
    this.code = code
  }
}
