import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@deepseek-ai/dsh-llm'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { ToolError, messageOf } from '../core/errors.ts'
import { type ClaimSource, IN_BUNDLE, claim, claimSources, isShuttingDown } from './claims.ts'
import { keepBracesAsText } from './prompt-braces.ts'

const LEFT_OUT = Symbol.for('dsh-kit/left-out')

/** The context that a bundle gives its members. The tools named in `leftOut` are not registered through it. */
export function asBundleMember(ctx: Context, leftOut: readonly string[] = []): Context {
  return ctx.extend({ [IN_BUNDLE]: true, [LEFT_OUT]: [...leftOutOf(ctx), ...leftOut] })
}

function leftOutOf(ctx: Context): readonly string[] {
  return (Reflect.get(ctx, LEFT_OUT) as string[] | undefined) ?? []
}

/**
 * Offers a tool for as long as the plugin is loaded, or until the returned function is called. A clash never stops
 * the boot: whoever registers a name second throws, and other plugins do not catch that, so we go last.
 */
export function offerTool(ctx: Context, definition: ToolDefinition, source?: ClaimSource): () => void {
  const { name, description, parameters, output } = definition
  if (leftOutOf(ctx).includes(name)) return () => {}
  if (JSON.stringify([description, parameters, output.schema]).includes('{{')) keepBracesAsText(ctx)
  const register = (): (() => void) | undefined => {
    try {
      return ctx.tools.register(definition)
    } catch (error) {
      if (isShuttingDown(error)) throw error
      console.warn(`dsh-kit: left out the tool "${name}": ${messageOf(error)}. If two plugins offer it, remove one.`)
      return undefined
    }
  }
  return claim(ctx, `tool:${name}`, register, { source, goesLast: true })
}

/** `offerTool` for an author's own definition, whose `execute` may throw a `ToolError`. */
export function registerTool(ctx: Context, definition: ToolDefinition): () => void {
  return offerTool(ctx, { ...definition, execute: (args, exec) => keepingCode(() => definition.execute(args, exec)) })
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
