// A plugin for the dsh under test. It sends calls through the host's pipeline as a real agent, and reports on the process.
import { readdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import type { ToolExecutionInput } from '@deepseek-ai/dsh-tools'
import { type Context, serveChannel } from '../../../runtime/host/index.ts'

export interface DrivenCall {
  readonly name: string
  readonly arguments: object
  readonly abortAfterMs?: number
}

export interface Vitals {
  readonly heapMb: number
  readonly handles: number
  /** How many times custom_tools_list has been registered. */
  readonly loads: number
}

export const inject = ['tools', 'agents']

export function apply(ctx: Context): void {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc') as () => void
  let lastSeen: object | undefined
  let loads = 0
  let count = 0

  async function call({ name, arguments: args, abortAfterMs }: DrivenCall): Promise<string> {
    const signal = abortAfterMs === undefined ? new AbortController().signal : AbortSignal.timeout(abortAfterMs)
    const input = { callId: `soak-${++count}`, name, arguments: args, signal, agent: ctx.agents.list()[0] }
    const { content } = await ctx.tools.execute(input as ToolExecutionInput)
    return content.map((block) => (block.type === 'text' ? block.text : '')).join('')
  }

  serveChannel(ctx, 'soak', {
    calls: ({ calls }) => Promise.all((calls as DrivenCall[]).map(call)),
    async vitals(): Promise<Vitals> {
      const tool = ctx.tools.get('custom_tools_list')
      if (tool && tool !== lastSeen) loads++
      lastSeen = tool ?? lastSeen
      collect()
      await sleep(10)
      const { heapUsed, external } = process.memoryUsage()
      return { heapMb: (heapUsed + external) / 2 ** 20, handles: readdirSync('/proc/self/fd').length, loads }
    },
  })
}
