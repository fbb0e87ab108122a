import type { TextLimit } from '../core/text.ts'
import type { BodyError } from './protocol.ts'

const MB = 2 ** 20

/** The engine addresses memory with signed 32-bit numbers. */
const MAX_MEMORY_MB = 1536

/** A longer timer would fire at once. */
const MAX_DELAY_MS = 2 ** 31 - 1

export function memoryBytes(memoryLimitMb: number): number {
  return Math.min(memoryLimitMb, MAX_MEMORY_MB) * MB
}

/** The hard cap on WebAssembly memory. It leaves room for the engine, its stack, and text on its way in. */
export function wasmPages(memoryLimitMb: number): number {
  return Math.ceil((memoryBytes(memoryLimitMb) * 1.25 + 24 * MB) / 65_536)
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
    message: `The tool must return JSON, but ${fault}. Return only strings, finite numbers, booleans, null, arrays and plain objects.`,
  }
}

export function resultLimit(maxResultChars: number): TextLimit {
  return { setting: 'maxResultChars', size: maxResultChars }
}
