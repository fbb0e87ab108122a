import type { TextLimit } from '../core/text.ts'
import type { BodyError } from './protocol.ts'

export const MB = 2 ** 20

/** A message between the processes has a 32-bit length, and may take twice the limit. */
const MAX_MEMORY_MB = 1536

/** A longer timer would fire at once. */
const MAX_DELAY_MS = 2 ** 31 - 1

export function memoryBytes(memoryLimitMb: number): number {
  return Math.min(memoryLimitMb, MAX_MEMORY_MB) * MB
}

/** V8's limit on long-lived objects: the body's, and the child's own. */
export function heapMb(memoryLimitMb: number): number {
  return memoryBytes(memoryLimitMb) / MB + 12
}

/** V8 keeps two spaces of this size for new objects. Larger ones make a body that allocates much faster. */
export function semiSpaceMb(memoryLimitMb: number): number {
  return Math.min(16, Math.ceil(memoryLimitMb / 8))
}

/** How far a process may grow past the limit. V8 lets about 64 MB of dropped buffers pile up before it frees them. */
export function garbageBytes(memoryLimitMb: number): number {
  return (64 + 2 * semiSpaceMb(memoryLimitMb)) * MB
}

export function timerDelay(ms: number): number {
  return Math.max(1, Math.min(Math.ceil(ms), MAX_DELAY_MS))
}

export function outOfTime(timeoutMs: number): BodyError {
  return {
    code: 'TOOL_TIMEOUT',
    message: `The tool timed out: it ran longer than timeoutMs (${timeoutMs} ms). Do less in one call, or ask the user to raise timeoutMs.`,
  }
}

export function neverEnds(timeoutMs: number): BodyError {
  return {
    code: 'TOOL_TIMEOUT',
    message: `The tool waits for a promise that nothing can settle, so it would have timed out at timeoutMs (${timeoutMs} ms). Resolve or reject that promise.`,
  }
}

export function outOfMemory(memoryLimitMb: number): BodyError {
  return {
    code: 'MEMORY_LIMIT',
    message: `The tool ran out of memory: it needed more than memoryLimitMb (${memoryBytes(memoryLimitMb) / MB} MB). Hold less data at once, or ask the user to raise memoryLimitMb.`,
  }
}

export function tooMuchCode(bytes: number, maxCodeBytes: number): BodyError {
  return {
    code: 'CODE_LIMIT',
    message: `The tool's code is ${bytes} bytes, more than maxCodeBytes (${maxCodeBytes}). Shorten it, or ask the user to raise maxCodeBytes.`,
  }
}

export function notJson(fault: string): BodyError {
  return {
    code: 'INVALID_TOOL_OUTPUT',
    message: `The tool must return JSON, but ${fault}. Return strings, finite numbers, booleans, null, dates, arrays and objects.`,
  }
}

export function resultLimit(maxResultChars: number): TextLimit {
  return { setting: 'maxResultChars', size: maxResultChars }
}
