import type { Context } from '@deepseek-ai/cordis'
import type Schema from '@deepseek-ai/schemastery'
import { checkedConfig, configurable } from './config.ts'
import { asBundleMember } from './registration.ts'

interface Member {
  readonly Config: Schema
  apply(ctx: Context, config: object): unknown
}

export interface Bundle {
  readonly name: string
  /** The members' entry modules. */
  readonly members: readonly object[]
  /** All the tools that they register. */
  readonly tools: readonly string[]
}

/** Loads every member with the bundle's config. `config.tools` limits only what they register, so a gate stays on. */
export async function loadBundle(ctx: Context, bundle: Bundle, config: { tools?: readonly string[] }): Promise<void> {
  const { tools: listed } = config
  const wanted = listed?.map((name) => name.trim().toLowerCase().replaceAll('-', '_')) ?? bundle.tools
  const unknown = wanted.filter((name) => !bundle.tools.includes(name))
  if (unknown.length > 0) {
    console.warn(
      `dsh-kit: the tools config of ${bundle.name} names ${unknown.join(', ')}, which it does not have. Use: ${bundle.tools.join(', ')}.`,
    )
  }
  const leftOut = bundle.tools.filter((name) => !wanted.includes(name))
  const memberContext = asBundleMember(ctx, leftOut)
  // Not as plugins of their own, which would slow the boot. They inject what the bundle does.
  const members = bundle.members as readonly Member[]
  await Promise.all(members.map((member) => member.apply(memberContext, configFor(member, config))))
}

/** The member's schema adds its defaults. The bundle's getters go on top, so that a changing secret stays current. */
function configFor(member: Member, config: { tools?: unknown }): object {
  const { tools: _tools, ...shared } = config
  const getters = Object.entries(configurable(config)).filter(([, property]) => property.get)
  return Object.defineProperties({ ...checkedConfig(member.Config, shared) }, Object.fromEntries(getters))
}
