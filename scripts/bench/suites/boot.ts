import assert from 'node:assert'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Dsh } from '../../../runtime/testing/index.ts'
import { compare } from '../measure.ts'
import { SHIPPED, equippedDsh } from './boot/equipped.ts'

await using equipped = await equippedDsh('headless')
await using bare = await Dsh.create()

const toolsOf = async (dsh: Dsh): Promise<{ name: string }[]> =>
  (await dsh.run([])).first?.tools?.map((tool) => tool.function) ?? []
const tools = await toolsOf(equipped)
const offered = tools.map(({ name }) => name)
for (const name of ['json', 'git_status', 'custom_tool_create', 'tool_99']) assert(offered.includes(name), name)

await compare({
  name: 'dsh boot and one model step, every plugin and 100 custom tools',
  beside: 'bare dsh',
  ours: () => equipped.run([]),
  theirs: () => bare.run([]),
  target: { ratio: 1.05 },
  rounds: 41,
  external: true,
})

// The host's own cost: the same packages, with code that only registers the same schemas.
const builtIn = new Set((await toolsOf(bare)).map(({ name }) => name))
await using floor = await equippedDsh('headless')
for (const [index, folder] of SHIPPED.entries()) {
  const share = tools.filter(({ name }, at) => !builtIn.has(name) && at % SHIPPED.length === index)
  const entry = join(floor.home, 'profiles/headless/node_modules/@dsh-kit', folder, 'lib/index.js')
  // It may be a hard link into pnpm's store.
  rmSync(entry)
  writeFileSync(entry, onlyRegistering(share))
}
assert.equal((await toolsOf(floor)).length, tools.length)
await compare({
  name: 'dsh boot and one model step, every plugin and 100 custom tools',
  beside: 'three plugins that only register the same tools',
  ours: () => equipped.run([]),
  theirs: () => floor.run([]),
  rounds: 41,
  external: true,
})

function onlyRegistering(schemas: readonly object[]): string {
  return `export const inject = ['tools']
export function apply(ctx) {
  for (const tool of ${JSON.stringify(schemas)}) {
    ctx.tools.register({ ...tool, output: { schema: {}, render: () => [] }, execute: async () => null })
  }
}`
}
