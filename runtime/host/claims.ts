// Several of the kit's plugins may offer one thing, such as a tool or a gate. This decides whose is in use.
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '../core/errors.ts'
import { processWide } from '../core/process-wide.ts'

/** The first source in this list wins. */
const PRECEDENCE = ['package', 'bundle', 'stored'] as const
export type ClaimSource = (typeof PRECEDENCE)[number]

interface Claim {
  readonly source: ClaimSource
  /** Puts the thing in use, and returns what withdraws it. Undefined says that it could not. */
  readonly activate: () => (() => unknown) | undefined
  withdraw?: () => unknown
}

interface Registry {
  readonly claims: Map<string, Claim[]>
  /** Keys that wait for the host to finish loading its rows. */
  readonly waiting: Set<string>
}

interface ClaimOptions {
  readonly source?: ClaimSource
  /** Wait until the host has loaded all its rows. */
  readonly goesLast?: boolean
}

interface Loader {
  getTasks(): unknown[]
  await(): Promise<void>
}

/** Marks the context that a bundle gives its members, so that a member installed by itself, with its own config, wins. */
export const IN_BUNDLE: unique symbol = Symbol.for('dsh-kit/in-bundle')

export function isInBundle(ctx: Context): boolean {
  return Reflect.get(ctx, IN_BUNDLE) === true
}

/** Lasts until the plugin unloads or the returned function is called. The runner-up then takes over. */
export function claim(ctx: Context, key: string, activate: Claim['activate'], options: ClaimOptions = {}): () => void {
  const { source = isInBundle(ctx) ? 'bundle' : 'package', goesLast = false } = options
  const registry = registryOf(ctx)
  const { claims } = registry
  const own: Claim = { source, activate }
  return ctx.effect(() => {
    claims.set(key, [...(claims.get(key) ?? []), own])
    if (goesLast) settleOnceLoaded(ctx, registry, key)
    else settle(claims.get(key))
    return () => {
      own.withdraw?.()
      const others = (claims.get(key) ?? []).filter((other) => other !== own)
      if (others.length === 0) return void claims.delete(key)
      claims.set(key, others)
      settle(others)
    }
  })
}

/**
 * Claims a name in one of the host's registries. A clash never stops the boot: whoever registers a name second
 * throws, and other plugins do not catch that, so we go last.
 */
export function claimName(
  ctx: Context,
  noun: string,
  name: string,
  register: () => () => void,
  source?: ClaimSource,
): () => void {
  const activate = (): (() => void) | undefined => {
    try {
      return register()
    } catch (error) {
      if (isShuttingDown(error)) throw error
      console.warn(`dsh-kit: left out the ${noun} "${name}": ${messageOf(error)}. If two plugins offer it, remove one.`)
      return undefined
    }
  }
  return claim(ctx, `${noun}:${name}`, activate, { source, goesLast: true })
}

/** Runs the callback once the host has loaded all its rows: at once, if it has. */
export function whenRowsLoaded(ctx: Context, callback: () => void): void {
  const loader = ctx.get('loader') as Loader | undefined
  if (loader?.getTasks().length) loader.await().then(callback, callback)
  else callback()
}

export function claimSources(ctx: Context, key: string): ClaimSource[] {
  return (registryOf(ctx).claims.get(key) ?? []).map(({ source }) => source)
}

/** A context that is shutting down refuses new work, and that is no news. */
export function isShuttingDown(error: unknown): boolean {
  return (error as { code?: string }).code === 'INACTIVE_EFFECT'
}

function registryOf(ctx: Context): Registry {
  const registries = processWide('claims@1', () => new WeakMap<Context, Registry>())
  const registry = registries.get(ctx.root) ?? { claims: new Map(), waiting: new Set() }
  registries.set(ctx.root, registry)
  return registry
}

function settleOnceLoaded(ctx: Context, { claims, waiting }: Registry, key: string): void {
  const isFirst = waiting.size === 0
  waiting.add(key)
  if (!isFirst) return
  whenRowsLoaded(ctx, () => {
    try {
      for (const waitingKey of waiting) settle(claims.get(waitingKey))
    } finally {
      waiting.clear()
    }
  })
}

function settle(claims: readonly Claim[] = []): void {
  const ranked = claims.toSorted((a, b) => PRECEDENCE.indexOf(a.source) - PRECEDENCE.indexOf(b.source))
  if (ranked[0]?.withdraw) return
  for (const loser of ranked) {
    loser.withdraw?.()
    loser.withdraw = undefined
  }
  for (const candidate of ranked) {
    try {
      candidate.withdraw = candidate.activate()
      return
    } catch (error) {
      if (!isShuttingDown(error)) throw error
    }
  }
}
