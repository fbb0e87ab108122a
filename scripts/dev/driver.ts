// Runs inside the dsh of `dev`, in the place of the installed plugin. It loads each new build, and makes the call.
import { connect } from 'node:net'
import { createInterface } from 'node:readline'
import type { Context } from '@deepseek-ai/cordis'
import type { CreateAgentOptions } from '@deepseek-ai/dsh-agent'
import type { CallId } from '@deepseek-ai/dsh-llm'
import { execute, resultText } from '../../runtime/harness/execute.ts'
import { openTurn, recordCall } from '../../runtime/harness/turn.ts'
import type { WrittenCall } from '../call-flags.ts'
import { printFailures } from '../print-failures.ts'

export interface Order {
  /** The URL of the build to load in place of the last. */
  readonly entry: string
  readonly call: WrittenCall | undefined
}

export type Report = { readonly answer?: string } | { readonly failure: string }

type Plugin = { apply(ctx: Context, config: unknown): unknown }

/** `port` is where `dev` listens, on loopback. */
export function drive(ctx: Context, config: unknown, port: number): void {
  ctx.effect(printFailures)
  let unload: (() => unknown) | undefined

  async function carryOut({ entry, call }: Order): Promise<Report> {
    // Imported first, so that the last build stays loaded if this one does not parse or throws.
    const plugin = (await import(entry)) as Plugin
    await unload?.()
    const fiber = ctx.plugin(plugin, config)
    unload = () => fiber.dispose()
    await fiber
    return { answer: call && (await answerTo(ctx, call)) }
  }

  async function serve(): Promise<void> {
    await (ctx.get('loader') as { await(): Promise<void> }).await()
    const socket = connect(port, '127.0.0.1').on('error', () => {})
    // dsh must not outlive a `dev` that was killed.
    socket.on('close', () => process.exit(0))
    for await (const line of createInterface(socket)) {
      const report = await carryOut(JSON.parse(line) as Order).catch((error: unknown) => ({
        failure: String((error as Error | undefined)?.stack ?? error),
      }))
      socket.write(`${JSON.stringify(report)}\n`)
    }
  }
  // If another row fails to load, dsh says so itself and stops.
  serve().catch(() => {})
}

/** Each call gets a new agent, as each `try` does. */
async function answerTo(ctx: Context, { name, arguments: argumentText }: WrittenCall): Promise<string> {
  const { provider, model } = ctx.get('agentDefaultModel')?.currentSelection() ?? {}
  const options = {
    sessionId: `session-${crypto.randomUUID()}`,
    meta: { cwd: process.cwd() },
    agentOptions: { provider, model },
  }
  const handle = await ctx.agents.create(options as CreateAgentOptions)
  try {
    const { agent } = handle
    const callId = 'call_1' as CallId
    openTurn(agent)
    recordCall(agent, callId, name, argumentText)
    const input = { callId, name, arguments: JSON.parse(argumentText), agent, signal: new AbortController().signal }
    return resultText(await execute(ctx, input, argumentText))
  } finally {
    await handle.dispose()
  }
}
