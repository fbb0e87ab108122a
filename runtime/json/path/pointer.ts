import { invalidQuery } from '../errors.ts'
import type { Path } from './parse.ts'

const POINTER = /^[ \t\r\n]*(?:#?\/|#[ \t\r\n]*$)/

export function isPointer(query: string): boolean {
  return POINTER.test(query)
}

/** A JSON Pointer (RFC 6901): `/a/0`, or `#/a/0` as in a `$ref`, which may be percent-encoded. */
export function parsePointer(query: string): Path {
  const written = query.replace(/^[ \t\r\n]+|[\r\n]+$/g, '')
  const pointer = written.startsWith('#') ? written.replace(/(?:%[\da-f]{2})+/gi, percentDecoded) : written
  const keys = pointer.split('/').slice(1)
  if (keys.some((key) => /~(?![01])/.test(key))) {
    throw invalidQuery('in a JSON Pointer, write ~0 for "~" and ~1 for a "/" inside a key.')
  }
  return { steps: keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~')), startsAtDollar: false }
}

function percentDecoded(escapes: string): string {
  return Buffer.from(escapes.replaceAll('%', ''), 'hex').toString()
}
