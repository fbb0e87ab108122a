export type Json = null | boolean | number | string | Json[] | { [key: string]: Json }

/** One value in the notation of tool.yml and `defineTool`. Only config may use bounds or typed extra keys. */
export interface ValueSpec {
  readonly type?: 'string' | 'number' | 'integer' | 'boolean' | 'null' | 'array' | 'object' | 'json'
  readonly description?: string
  readonly title?: string
  readonly required?: true
  readonly default?: unknown
  readonly examples?: unknown
  readonly enum?: readonly unknown[]
  readonly const?: unknown
  readonly items?: ValueSpec
  readonly properties?: PropertySpecs
  readonly additionalProperties?: boolean | ValueSpec
  readonly oneOf?: readonly ValueSpec[]
  readonly minimum?: number
  readonly maximum?: number
  /** A setting that is never shown, logged or returned. */
  readonly secret?: boolean
}

export type PropertySpecs = Readonly<Record<string, ValueSpec>>

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
