import type { Scope } from './declarations.ts'

/** What passes between a body and the world without being serialised. */
export type Wire = string | number | boolean | undefined | Uint8Array

/** How many fs and fetch operations of one call run at once. Others wait inside the sandbox, on its memory budget. */
export const MAX_REQUESTS = 32

/** How many console lines a child sends as they are written, beside all that it sends with its answer. */
export const EARLY_LOG_LINES = 100

export interface LogLine {
  readonly level: 'log' | 'info' | 'warn' | 'error' | 'debug'
  readonly text: string
}

export interface BodyError {
  /** TOOL_FAILED when the body threw; otherwise it names the budget or the check that stopped the call. */
  readonly code: string
  readonly message: string
  /** The line of the body, counted from 1. */
  readonly line?: number
}

export interface Job {
  readonly type: 'run'
  readonly code: string
  /** The arguments as JSON, but for the long strings, which are set afterwards. */
  readonly args: string
  readonly longStrings: readonly (readonly [name: string, text: string])[]
  /** With a placeholder for each API key. */
  readonly env: { readonly tool: string; readonly scope: Scope }
  /** Where `path.resolve` starts. Empty unless the body may use the workspace. */
  readonly folder: string
  readonly timeoutMs: number
  readonly memoryLimitMb: number
  readonly maxResultChars: number
}

export interface ServiceError {
  readonly name: string
  readonly message: string
  readonly code?: string
}

export interface Reply {
  readonly type: 'reply'
  readonly id: number
  readonly value?: Wire
  readonly error?: ServiceError
}

export interface ServiceRequest {
  readonly type: 'request'
  /** Absent when the body expects no reply. */
  readonly id?: number
  readonly service: string
  readonly args: readonly Wire[]
}

export type Ending = { readonly text: string; readonly isJson: boolean } | { readonly error: BodyError }

export interface Done {
  readonly type: 'done'
  readonly ending: Ending
  readonly logs: readonly LogLine[]
}

/** A child says `ready` when it has started, and again when it has tidied up after each call. */
export type ChildMessage =
  | { readonly type: 'ready' }
  | { readonly type: 'log'; readonly line: LogLine }
  | ServiceRequest
  | Done

export function serviceError({ name, message, code }: Error & { code?: unknown }): ServiceError {
  return { name, message, ...(typeof code === 'string' && { code }) }
}

/** The child runs the body, so the host takes nothing from it on trust. */
export function isChildMessage(message: unknown): message is ChildMessage {
  const { type, id, service, args, ending, logs, line } = Object(message) as Record<string, unknown>
  if (type === 'request') {
    return isOptionalInteger(id) && typeof service === 'string' && Array.isArray(args) && args.every(isWire)
  }
  if (type === 'done') return isEnding(ending) && Array.isArray(logs) && logs.every(isLogLine)
  return type === 'log' ? isLogLine(line) : type === 'ready'
}

function isWire(value: unknown): boolean {
  return ['string', 'number', 'boolean', 'undefined'].includes(typeof value) || value instanceof Uint8Array
}

function isEnding(ending: unknown): boolean {
  const { text, error } = Object(ending) as Record<string, unknown>
  if (!('error' in Object(ending))) return typeof text === 'string'
  const { code, message, line } = Object(error) as Record<string, unknown>
  return typeof code === 'string' && typeof message === 'string' && isOptionalInteger(line)
}

function isLogLine(line: unknown): boolean {
  const { level, text } = Object(line) as Record<string, unknown>
  return typeof level === 'string' && typeof text === 'string'
}

function isOptionalInteger(value: unknown): boolean {
  return value === undefined || Number.isInteger(value)
}
