import type { Context } from '@deepseek-ai/cordis'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { messageOf } from '../core/errors.ts'
import { processWide } from '../core/process-wide.ts'
import { keepBracesAsText } from './prompt-braces.ts'

/** When several of the kit's plugins offer one name, the first source in this list answers. */
const PRECEDENCE = ['package', 'bundle', 'stored'] as const
type ToolSource = (typeof PRECEDENCE)[number]

interface Claim {
  readonly ctx: Context
  readonly definition: ToolDefinition
  readonly source: ToolSource
  unregister?: () => void
}

interface Registry {
  readonly claims: Map<string, Claim[]>
  /** Names that wait for the host to finish loading its rows. */
  readonly waiting: Set<string>
}

interface Loader {
  getTasks(): unknown[]
  await(): Promise<void>
}

const IN_BUNDLE = Symbol.for('dsh-kit/in-bundle')
const LEFT_OUT = Symbol.for('dsh-kit/left-out')

/**
 * The context that a bundle gives its members, so that a member installed by itself, with its own config, wins.
 * The tools named in `leftOut` are not registered through it.
 */
export function asBundleMember(ctx: Context, leftOut: readonly string[] = []): Context {
  return ctx.extend({ [IN_BUNDLE]: true, [LEFT_OUT]: [...leftOutOf(ctx), ...leftOut] })
}

function leftOutOf(ctx: Context): readonly string[] {
  return (Reflect.get(ctx, LEFT_OUT) as string[] | undefined) ?? []
}

export function isBundleMember(ctx: Context): boolean {
  return Reflect.get(ctx, IN_BUNDLE) === true
}

/**
 * Offers a tool for as long as the plugin is loaded, or until the returned function is called. A clash never stops
 * the boot: another plugin keeps its name, and among the kit's own the runner-up takes over when the holder leaves.
 */
export function registerTool(
  ctx: Context,
  definition: ToolDefinition,
  source: ToolSource = isBundleMember(ctx) ? 'bundle' : 'package',
): () => void {
  if (leftOutOf(ctx).includes(definition.name)) return () => {}
  const { claims } = registryOf(ctx)
  const { name, description, parameters, output } = definition
  const claim: Claim = { ctx, definition, source }
  return ctx.effect(() => {
    const hasBraces = JSON.stringify([description, parameters, output.schema]).includes('{{')
    const stopEscaping = hasBraces ? keepBracesAsText(ctx) : undefined
    claims.set(name, [...(claims.get(name) ?? []), claim])
    settleOnceLoaded(ctx, name)
    return () => {
      stopEscaping?.()
      claim.unregister?.()
      const others = (claims.get(name) ?? []).filter((other) => other !== claim)
      if (others.length === 0) return void claims.delete(name)
      claims.set(name, others)
      settle(others)
    }
  })
}

/** Whether an installed package of the kit offers this tool. */
export function packageProvides(ctx: Context, name: string): boolean {
  return (
    registryOf(ctx)
      .claims.get(name)
      ?.some(({ source }) => source !== 'stored') ?? false
  )
}

function registryOf(ctx: Context): Registry {
  const registries = processWide('tool-claims@1', () => new WeakMap<Context, Registry>())
  const registry = registries.get(ctx.root) ?? { claims: new Map(), waiting: new Set() }
  registries.set(ctx.root, registry)
  return registry
}

/** Whoever registers a name second throws, and other plugins do not catch that. So we go last. */
function settleOnceLoaded(ctx: Context, name: string): void {
  const { claims, waiting } = registryOf(ctx)
  if (waiting.size === 0) {
    const loader = ctx.get('loader') as Loader | undefined
    if (!loader?.getTasks().length) return settle(claims.get(name) ?? [])
    const settleWaiting = (): void => {
      for (const waitingName of waiting) settle(claims.get(waitingName) ?? [])
      waiting.clear()
    }
    loader.await().then(settleWaiting, settleWaiting)
  }
  waiting.add(name)
}

function settle(claims: readonly Claim[]): void {
  const [winner, ...others] = claims.toSorted((a, b) => PRECEDENCE.indexOf(a.source) - PRECEDENCE.indexOf(b.source))
  if (!winner || winner.unregister) return
  for (const other of others) {
    other.unregister?.()
    other.unregister = undefined
  }
  try {
    winner.unregister = winner.ctx.tools.register(winner.definition)
  } catch (error) {
    // A context that is shutting down refuses too, and that is no news.
    if ((error as { code?: string }).code === 'INACTIVE_EFFECT') return
    console.warn(
      `dsh-kit: left out the tool "${winner.definition.name}": ${messageOf(error)}. If two plugins offer it, remove one.`,
    )
  }
}
