import assert from 'node:assert'
import { Dsh } from '../../../runtime/testing/index.ts'
import { compare } from '../measure.ts'
import { equippedDsh } from './boot/equipped.ts'

await using equipped = await equippedDsh('headless')
await using bare = await Dsh.create()

const offered = (await equipped.run([])).first?.tools?.map((tool) => tool.function.name) ?? []
for (const name of ['json', 'git_status', 'custom_tool_create', 'tool_99']) assert(offered.includes(name), name)

await compare({
  name: 'dsh boot and one model step, every plugin and 100 custom tools',
  beside: 'bare dsh',
  ours: () => equipped.run([]),
  theirs: () => bare.run([]),
  target: { ratio: 1.1 },
  rounds: 21,
  external: true,
})
