import type { Context, Plugin } from '@deepseek-ai/cordis'
import { asBundleMember } from './registration.ts'

export interface Bundle {
  readonly name: string
  /** The members' entry modules. */
  readonly members: readonly object[]
  /** All the tools that they register. */
  readonly tools: readonly string[]
}

/** Loads every member with the bundle's config. `config.tools` limits only what they register, so a gate stays on. */
export async function loadBundle(ctx: Context, bundle: Bundle, config: { tools?: readonly string[] }): Promise<void> {
  const { tools: listed, ...memberConfig } = config
  const wanted = listed?.map((name) => name.trim().toLowerCase().replaceAll('-', '_')) ?? bundle.tools
  const unknown = wanted.filter((name) => !bundle.tools.includes(name))
  if (unknown.length > 0) {
    console.warn(
      `dsh-kit: the tools config of ${bundle.name} names ${unknown.join(', ')}, which it does not have. Use: ${bundle.tools.join(', ')}.`,
    )
  }
  const leftOut = bundle.tools.filter((name) => !wanted.includes(name))
  const memberContext = asBundleMember(ctx, leftOut)
  await Promise.all(bundle.members.map((member) => memberContext.plugin(member as Plugin, memberConfig)))
}
