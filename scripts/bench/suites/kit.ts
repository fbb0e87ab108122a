import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { applyPlan } from '../../../generators/plan/apply.ts'
import { planNewPackage } from '../../../generators/plan/package-plan.ts'
import { run } from '../../../generators/programs.ts'
import { findWorkspace, packageFolders } from '../../../generators/workspace.ts'
import { Dsh } from '../../../runtime/testing/index.ts'
import { KIT_BIN, type ScratchWorkspace, scratchWorkspace } from '../../scratch-workspace.ts'
import { Timed, compare } from '../measure.ts'

const checkout = findWorkspace()
const kit = (root: string, ...args: string[]): Promise<string> =>
  run(process.execPath, [KIT_BIN, ...args], root, { env: { INIT_CWD: root } })
const startUp = {
  beside: 'Node start-up',
  theirs: () => run(process.execPath, ['-e', '0'], checkout.root),
  external: true,
}

async function workspaceOf(size: number): Promise<ScratchWorkspace> {
  const workspace = scratchWorkspace()
  for (let index = 0; index < size; index++) {
    const parameters = {
      [`text${index}`]: { type: 'string', required: true },
      count: { type: 'integer', default: index },
    }
    const spec = { kind: 'function', name: `tool_${index}`, description: `Tool number ${index}.`, parameters }
    applyPlan(workspace.root, await planNewPackage(workspace, { folder: `tool-${index}`, spec }))
  }
  return workspace
}

async function timeFullBuild(workspace: ScratchWorkspace): Promise<Timed> {
  for (const folder of packageFolders(workspace))
    rmSync(join(workspace.root, 'packages', folder, 'lib'), { recursive: true, force: true })
  const start = performance.now()
  await kit(workspace.root, 'build')
  return new Timed(performance.now() - start)
}

const today = packageFolders(checkout).length
using small = await workspaceOf(today)
using large = await workspaceOf(200)

let made = 0
for (const [kind, ...flags] of [
  ['function'],
  ['command', '--run', 'wc -l -- {path}'],
  ['http', '--url', 'https://example.com/{path}'],
]) {
  using workspace = scratchWorkspace()
  const generate = ['--kind', kind ?? '', '--param', 'path:string', ...flags, '--no-install']
  await compare({
    name: `generate tool, ${kind}`,
    ...startUp,
    ours: () => kit(workspace.root, 'generate', 'tool', `new-${++made}`, ...generate),
    target: { ratio: 10 },
  })
}

await compare({
  name: `sync --check, the ${today} shipped packages`,
  ...startUp,
  ours: () => kit(checkout.root, 'generate', 'sync', '--check'),
})
const linear = { beside: `${today} packages`, target: { ratio: 200 / today }, external: true, rounds: 3 }
const both = (act: (workspace: ScratchWorkspace) => unknown): { ours(): unknown; theirs(): unknown } => ({
  ours: () => act(large),
  theirs: () => act(small),
})
await compare({
  name: 'sync --check, 200 packages',
  ...linear,
  ...both(({ root }) => kit(root, 'generate', 'sync', '--check')),
})
await compare({ name: 'build from nothing, 200 packages', ...linear, ...both(timeFullBuild) })
await compare({ name: 'build, 200 packages, none changed', ...linear, ...both(({ root }) => kit(root, 'build')) })
await compare({
  name: 'build, 200 packages, one changed',
  ...linear,
  ...both(({ root }) => {
    writeFileSync(join(root, 'packages/tool-0/src/handler.ts'), `export const run = (): number => ${++made}`)
    return kit(root, 'build')
  }),
})

await using dsh = await Dsh.create()
const bareRun = {
  beside: 'a bare headless dsh run',
  theirs: () => dsh.run([{ name: 'glob', arguments: { pattern: '*' } }]),
  target: { ratio: 3 },
  external: true,
  rounds: 5,
}
await compare({ name: 'try, repeated', ...bareRun, ours: () => kit(small.root, 'try', 'tool-1', '{"text1":"a"}') })
await compare({
  name: 'pnpm try json, repeated',
  ...bareRun,
  ours: () => run('pnpm', ['try', 'json', '{"input":"[1]","query":"[0]"}'], checkout.root),
})
