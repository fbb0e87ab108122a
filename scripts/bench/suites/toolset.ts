import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { yamlText } from '../../../generators/render/template.ts'
import { Secrets } from '../../../runtime/core/secrets.ts'
import { type ScratchWorkspace, scratchWorkspace } from '../../scratch-workspace.ts'
import { Timed, compare } from '../measure.ts'

const KEYS_BY_KIND: Record<string, object> = {
  function: { output: { type: 'object', properties: { id: { type: 'integer' } } } },
  http: { request: { url: 'https://api.example.com/items/{text}', query: { count: '{count}' } } },
}

function toolsetOf(size: number, kind: string): ScratchWorkspace {
  const tools = Array.from({ length: size }, (_, index) => {
    const parameters = { text: { type: 'string', required: true }, count: { type: 'integer', default: index } }
    const examples = [{ arguments: { text: 'a' } }]
    return [
      `tool_${index}`,
      { kind, description: `Tool number ${index}.`, parameters, ...KEYS_BY_KIND[kind], examples },
    ]
  })
  const spec = {
    formatVersion: 1,
    kind: 'toolset',
    name: 'many',
    description: 'Many.',
    tools: Object.fromEntries(tools),
  }
  return scratchWorkspace({ 'packages/many/tool.yml': yamlText(spec) })
}

async function timeSync(workspace: ScratchWorkspace, isFirst: boolean): Promise<Timed> {
  const dir = join(workspace.root, 'packages/many')
  for (const name of isFirst ? readdirSync(dir) : [])
    if (name !== 'tool.yml') rmSync(join(dir, name), { recursive: true })
  const start = performance.now()
  const { exitCode, stderr } = await workspace.kit('generate', 'sync')
  if (exitCode !== 0) throw new Error(stderr)
  return new Timed(performance.now() - start)
}

for (const kind of Object.keys(KEYS_BY_KIND)) {
  using many = toolsetOf(100, kind)
  using one = toolsetOf(1, kind)
  for (const isFirst of [true, false]) {
    await compare({
      name: `${isFirst ? 'first' : 'repeated'} sync, 100 ${kind} tools`,
      beside: 'a toolset of one',
      ours: () => timeSync(many, isFirst),
      theirs: () => timeSync(one, isFirst),
      target: { ratio: 2 },
      external: true,
      rounds: 5,
    })
  }
}

const secrets = new Secrets()
secrets.add('KEY', 'sk-0123456789abcdefghijklmnopqrstuv')
const result = JSON.stringify(
  Array.from({ length: 20_000 }, (_, id) => ({ id, title: `Some item, number ${id}`, ok: true })),
)
await compare({
  name: 'masking a secret in 1 MB of JSON',
  beside: 'JSON.parse',
  ours: () => secrets.mask(result),
  theirs: () => JSON.parse(result),
})
