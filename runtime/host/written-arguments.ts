import type { HostCall } from './call.ts'

interface SessionEvent {
  readonly type: string
  readonly data: { readonly callId?: unknown; readonly arguments?: unknown }
}

/** The arguments as the model wrote them, before the host parsed them into doubles. Only a direct call has them. */
export function writtenArguments({ exec }: HostCall): string | undefined {
  const events = (exec.agent?.session as { events?: readonly SessionEvent[] } | undefined)?.events
  const call = events?.findLast(({ type, data }) => type === 'tool/call' && data.callId === exec.callId)
  return typeof call?.data.arguments === 'string' ? call.data.arguments : undefined
}
