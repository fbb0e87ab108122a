export function exceptionModule(): { DOMException: object } {
  /** Those of the errors that the sandbox's own globals throw. */
  const CODES: Record<string, number> = {
    InvalidCharacterError: 5,
    NotSupportedError: 9,
    InvalidAccessError: 15,
    TypeMismatchError: 17,
    AbortError: 20,
    QuotaExceededError: 22,
    TimeoutError: 23,
    DataCloneError: 25,
  }

  class DOMException extends Error {
    readonly code: number

    constructor(message: unknown = '', name: unknown = 'Error') {
      super(String(message))
      this.name = String(name)
      this.code = CODES[this.name] ?? 0
    }
  }

  return { DOMException }
}
