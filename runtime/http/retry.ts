import { setTimeout as sleep } from 'node:timers/promises'
import type { Deadline } from '../core/deadline.ts'

const IDEMPOTENT = ['GET', 'HEAD', 'OPTIONS', 'PUT', 'DELETE']
const BUSY = [429, 503]
const MAX_RETRIES = 3
const FIRST_BACKOFF_MS = 250

/** How long a `Retry-After` header asks to wait: it holds seconds or a date. */
export function retryAfterMs(header: string | null, now: number): number | undefined {
  if (header === null) return undefined
  if (/^\d+(\.\d+)?$/.test(header)) return Number(header) * 1000
  // Date.parse alone finds a date in almost anything, "-1" included.
  const date = /\d:\d\d/.test(header) ? Date.parse(header) : NaN
  return Number.isNaN(date) ? undefined : Math.max(date - now, 0)
}

/** Sends again while the server says that it is busy. A wait that would pass the deadline is not begun. */
export async function withRetries(
  method: string,
  deadline: Deadline,
  send: () => Promise<Response>,
): Promise<Response> {
  for (let retries = 0; ; retries++) {
    const response = await send()
    if (!BUSY.includes(response.status) || !IDEMPOTENT.includes(method) || retries === MAX_RETRIES) return response
    const waitMs = retryAfterMs(response.headers.get('retry-after'), Date.now()) ?? FIRST_BACKOFF_MS * 2 ** retries
    if (waitMs >= deadline.remainingMs) return response
    await response.body?.cancel()
    await sleep(waitMs, undefined, { signal: deadline.signal })
  }
}
