import { type Channel, type ClientContext, openChannel } from '@dsh-kit/runtime/host/client'
import { useSyncExternalStore } from 'react'
import type { PageApi, Problem, Refused } from '../src/protocol.ts'

/** Longer than a write waits for the store's lock. */
const PATIENCE_MS = 20_000

let context: ClientContext
let channel: Channel | undefined

/** dsh answered, and changed nothing. After any other error, nobody knows whether it did. */
export class Refusal extends Error {
  readonly problem: Problem

  constructor(problem: Problem) {
    super(problem.message)
    this.problem = problem
  }
}

export function connect(ctx: ClientContext): void {
  context = ctx
  channel = undefined
}

export async function ask<Endpoint extends keyof PageApi>(
  endpoint: Endpoint,
  request: Parameters<PageApi[Endpoint]>[0],
  signal: AbortSignal = AbortSignal.timeout(PATIENCE_MS),
): Promise<ReturnType<PageApi[Endpoint]>> {
  channel ??= openChannel(context, 'custom-tool')
  const answer = await channel(endpoint, request, signal)
  const refused = (answer as Partial<Refused> | null)?.refused
  if (refused) throw new Refusal(refused)
  return answer as ReturnType<PageApi[Endpoint]>
}

export function isChinese(): boolean {
  return context.locale.getSnapshot().active.startsWith('zh')
}

const onLanguageChange = (listener: () => void): (() => void) => context.locale.subscribe(listener)

/** Renders the component, and so all below it, again when the host's language changes. */
export function useLanguage(): void {
  useSyncExternalStore(onLanguageChange, isChinese)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
