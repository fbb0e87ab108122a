import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@deepseek-ai/dsh-llm'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { ToolError } from '../core/errors.ts'
import { reportFailure } from '../core/failures.ts'
import { type ClaimSource, IN_BUNDLE, claimName, claimSources } from './claims.ts'
import { pluginOf } from './loaded-plugin.ts'
import { keepBracesAsText } from './prompt-braces.ts'

const LEFT_OUT = Symbol.for('dsh-kit/left-out')

/** The context that a bundle gives its members. The tools named in `leftOut` are not registered through it. */
export function asBundleMember(ctx: Context, leftOut: readonly string[] = []): Context {
  return ctx.extend({ [IN_BUNDLE]: true, [LEFT_OUT]: [...leftOutOf(ctx), ...leftOut] })
}

function leftOutOf(ctx: Context): readonly string[] {
  return (Reflect.get(ctx, LEFT_OUT) as string[] | undefined) ?? []
}

/** Offers a tool for as long as the plugin is loaded, or until the returned function is called. */
export function offerTool(ctx: Context, definition: ToolDefinition, source?: ClaimSource): () => void {
  const { name, description, parameters, output } = definition
  if (leftOutOf(ctx).includes(name)) return () => {}
  if (JSON.stringify([description, parameters, output.schema]).includes('{{')) keepBracesAsText(ctx)
  return claimName(ctx, 'tool', name, () => ctx.tools.register(definition), source)
}

/** `offerTool` for an author's own definition, whose `execute` may throw a `ToolError`. */
export function registerTool(ctx: Context, definition: ToolDefinition): () => void {
  const execute: ToolDefinition['execute'] = async (args, exec) => {
    try {
      return await definition.execute(args, exec)
    } catch (error) {
      reportFailure(error, pluginOf(ctx).secrets)
      throw error
    }
  }
  return offerTool(ctx, { ...definition, execute: (args, exec) => keepingCode(() => execute(args, exec)) })
}

/** Whether an installed package of the kit offers this tool. */
export function packageProvides(ctx: Context, name: string): boolean {
  return claimSources(ctx, `tool:${name}`).some((source) => source !== 'stored')
}

/** The host keeps an error's code only on its own class. */
export async function keepingCode<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (cause) {
    throw cause instanceof ToolError ? new HarnessError(cause.message, cause.code, { cause }) : cause
  }
}
