// Runs one call on the host's tool service, whose `execute` takes one call or, from 0.2.1, a batch.
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecutionInput, ToolExecutionResult } from '@deepseek-ai/dsh-tools'

interface BatchTools {
  execute(batch: object): Promise<{ results: [{ result: ToolExecutionResult }] }>
}

/** A host that takes batches runs no tool until this package of its own is loaded. */
function nativeRootOf({ tools }: Context): string | undefined {
  if ('setRoot' in tools) return '@deepseek-ai/dsh-tool-registry-native'
  return 'setExecutor' in tools ? '@deepseek-ai/dsh-tool-executor-native' : undefined
}

export async function loadNativeRoot(ctx: Context): Promise<void> {
  const root = nativeRootOf(ctx)
  if (root) await ctx.plugin(await import(/* @vite-ignore */ root))
}

export async function execute(
  ctx: Context,
  call: ToolExecutionInput,
  argumentText: string,
): Promise<ToolExecutionResult> {
  if (!nativeRootOf(ctx)) return ctx.tools.execute(call)
  const { callId, name, agent, signal } = call
  const calls = [{ type: 'tool-call', id: callId, name, arguments: argumentText }]
  const { results } = await (ctx.tools as unknown as BatchTools).execute({ calls, agent, signal })
  return results[0].result
}

/** All that the model would read of a result. */
export function resultText({ content }: ToolExecutionResult): string {
  return content.map((block) => (block.type === 'text' ? block.text : '')).join('')
}
