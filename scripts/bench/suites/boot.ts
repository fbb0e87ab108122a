import assert from 'node:assert'
import { join } from 'node:path'
import { Dsh, writeFiles } from '../../../runtime/testing/index.ts'
import { compare } from '../measure.ts'
import { equippedDsh } from './boot/equipped.ts'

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

// The host's own cost of that many tools: one file that registers the same schemas and does nothing else.
const builtIn = new Set((await toolsOf(bare)).map(({ name }) => name))
await using floor = await Dsh.create()
const plugin = `export const inject = ['tools']
export function apply(ctx) {
  for (const tool of ${JSON.stringify(tools.filter(({ name }) => !builtIn.has(name)))}) {
    ctx.tools.register({ ...tool, output: { schema: {}, render: () => [] }, execute: async () => null })
  }
}`
writeFiles(floor.home, { 'floor.mjs': plugin })
floor.patch([{ insert: [{ id: 'floor', name: join(floor.home, 'floor.mjs') }] }])
assert.equal((await toolsOf(floor)).length, tools.length)
await compare({
  name: 'dsh boot and one model step, every plugin and 100 custom tools',
  beside: 'a plugin that only registers the same tools',
  ours: () => equipped.run([]),
  theirs: () => floor.run([]),
  rounds: 41,
  external: true,
})
