import type { Json } from '../core/schema.ts'
import type { Reading } from '../recipe/index.ts'

export type HttpResult = Reading & { status: number; headers?: Record<string, Json>; file?: string; note?: string }

export function headerLines(headers: Record<string, unknown> = {}): string[] {
  return Object.entries(headers).map(([name, value]) => `[${name}: ${value}]`)
}

export function renderResult({ status, text, note, headers }: HttpResult): string {
  const lines = [text, note].filter(Boolean)
  return [...(lines.length > 0 ? lines : [`Status ${status}, with an empty body.`]), ...headerLines(headers)].join('\n')
}
