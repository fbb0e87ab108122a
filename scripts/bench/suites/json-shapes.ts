// The first query of large documents of several shapes, beside jq and yq.
import { join } from 'node:path'
import which from 'which'
import { Pipeline, tempFolder } from '../../../runtime/testing/index.ts'
import { compare } from '../measure.ts'
import { loadJsonTool, runPeer } from './json/loaded-tool.ts'
import { SHAPES, writeShape } from './json/shapes.ts'

using folder = tempFolder()
await using pipeline = await Pipeline.start({ workspace: folder.path })
const tool = await loadJsonTool(pipeline)

for (const shape of SHAPES) {
  const program = shape.file.endsWith('.yaml') ? 'yq' : 'jq'
  if (!(await which(program, { nothrow: true }))) {
    console.error(`${shape.name} is not measured, because ${program} is not installed.`)
    continue
  }
  const file = join(folder.path, shape.file)
  writeShape(file, shape)
  for (const { label, query, peer, expected, hasTarget } of shape.questions) {
    await compare({
      name: `json, ${shape.megabytes} MB file, ${shape.name}, ${label}`,
      beside: program,
      ours: () => tool.askFirst({ file, query }, expected),
      theirs: () => runPeer(program, [...peer, file], expected.slice(0, 15)),
      target: hasTarget ? { ratio: 1 / 2 } : undefined,
      rounds: 3,
    })
  }
}
