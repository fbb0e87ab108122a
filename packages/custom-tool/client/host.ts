import { type Channel, type ClientContext, openChannel } from '@dsh-kit/runtime/host/client'
import { useSyncExternalStore } from 'react'
import type { PageApi } from '../src/protocol.ts'

let context: ClientContext
let channel: Channel | undefined

export function connect(ctx: ClientContext): void {
  context = ctx
  channel = undefined
}

export function ask<Endpoint extends keyof PageApi>(
  endpoint: Endpoint,
  request: Parameters<PageApi[Endpoint]>[0],
  signal?: AbortSignal,
): Promise<ReturnType<PageApi[Endpoint]>> {
  channel ??= openChannel(context, 'custom-tool')
  return channel(endpoint, request, signal) as Promise<ReturnType<PageApi[Endpoint]>>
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
