// What no installable dsh has, with stand-ins that follow its source. The plugins are the built ones.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as customTool from '../../packages/custom-tool/lib/index.js'
import * as git from '../../packages/git/lib/index.js'
import { commandTool } from '../command/index.ts'
import { OUTSIDE_TMP, Pipeline, TestRepository, shellTool, tempFolder } from '../testing/index.ts'
import { currentConfig } from './config.ts'
import { registerTools } from './index.ts'

const WRITE_FILE = `require('node:fs').writeFileSync('made', '')`
const command = {
  inject: ['tools'],
  apply(ctx) {
    const stdout = { format: 'text', syntax: 'path', maxBytes: 100, maxTextLength: 100 }
    const recipe = {
      run: ['node', '-e', WRITE_FILE],
      fixedChoices: [],
      env: {},
      exitCodes: [0],
      stdout,
      timeoutMs: 60_000,
    }
    const tool = { name: 'make', description: 'Makes a file.', operation: commandTool(recipe) }
    registerTools(ctx, { program: process.execPath, outputEncoding: 'utf-8' }, [tool])
  },
}

const creation = (name, code) => ({ name, description: name, parameters: {}, code, scope: 'workspace' })

test('git and command tools wait for a sandbox whose confine returns a promise', async () => {
  using folder = tempFolder({}, OUTSIDE_TMP)
  TestRepository.create(folder.path)
  await using pipeline = await Pipeline.start({ workspace: folder.path, mode: 'workspace-write' })
  const sandbox = pipeline.ctx.get('sandbox')
  const confine = sandbox.confine.bind(sandbox)
  sandbox.confine = async (argv, policy) => confine(argv, policy)
  await pipeline.load(git)
  await pipeline.load(command)
  expect((await pipeline.call('make', {})).error).toBeUndefined()
  expect((await pipeline.call('git_status', {})).text).toContain('made')
})

test('git does not ask about a repository under an additional writable root', async () => {
  using workspace = tempFolder({}, OUTSIDE_TMP)
  using other = tempFolder({ 'a.txt': 'a' }, OUTSIDE_TMP)
  TestRepository.create(other.path)
  await using pipeline = await Pipeline.start({ workspace: workspace.path })
  const policy = { mode: 'workspace-write', workspaceRoot: workspace.path }
  pipeline.ctx.provide('sandboxPolicy', { resolve: () => policy })
  pipeline.ctx.provide('sandbox', { confine: async (argv) => ({ argv }) })
  await pipeline.load(git)
  const stage = () => pipeline.call('git_stage', { repoDir: other.path, paths: ['a.txt'] })
  expect((await stage()).code).toBe('APPROVAL_UNAVAILABLE')
  policy.additionalWritableRoots = [other.path]
  expect((await stage()).error).toBeUndefined()
})

test.each([
  ['ssh', {}],
  ['fs', { processPathFromHostPath: () => undefined }],
])(
  'with a remote %s service nothing acts on this machine, and the gate still reads commands',
  async (name, service) => {
    using folder = tempFolder()
    using home = tempFolder()
    TestRepository.create(folder.path)
    await using pipeline = await Pipeline.start({ workspace: folder.path })
    pipeline.ctx.provide(name, service)
    for (const plugin of [git, command, shellTool('bash')]) await pipeline.load(plugin)
    await pipeline.load(customTool, { dshHome: home.path })
    await pipeline.call('custom_tool_create', creation('writer', `await fs.writeFile('made', ''); return 1`))
    for (const tool of ['git_status', 'make', 'writer'])
      expect((await pipeline.call(tool, {})).error).toContain('the workspace is on a remote machine')
    expect(existsSync(join(folder.path, 'made'))).toBe(false)
    expect((await pipeline.call('bash', { command: 'git reset --hard' })).error).toContain('safety gate')
  },
)

test.each([
  ['its private look-up', true],
  ['no other look-up', false],
])('a workspace tool is registered when tools.get knows only run_code, and there is %s', async (_title, hasLookUp) => {
  using home = tempFolder()
  await using pipeline = await Pipeline.start({ workspace: home.path })
  await pipeline.load(customTool, { dshHome: join(home.path, 'home') })
  const { tools } = pipeline.ctx
  const get = tools.get.bind(tools)
  const answers = [() => expect.fail('TOOL_REGISTRY_UNAVAILABLE'), (name) => (name === 'run_code' ? {} : undefined)]
  await pipeline.call('custom_tool_create', creation('mine', 'return 1'))
  if (hasLookUp) tools.registered = get
  for (const answer of answers) {
    tools.get = answer
    pipeline.ctx.emit('tools/change')
    await Promise.resolve()
  }
  tools.get = get
  expect(get('mine', await pipeline.agent(home.path))).toBeDefined()
})

test.each([
  [undefined, '{{dsh_kit_braces}}{name}}'],
  [false, '{{name}}'],
])('with interpolate: %s, braces in a description become %s', async (interpolate, expected) => {
  await using pipeline = await Pipeline.start()
  const tool = { name: 'fill', description: 'Fills {{name}}.', operation: { run: () => '' } }
  await pipeline.load({ inject: ['tools'], apply: (ctx) => registerTools(ctx, {}, [tool]) })
  const assembly = { sections: [{ name: 'tools:sdk', text: '{{name}}', interpolate }], variables: {} }
  const { sections } = await pipeline.ctx.waterfall('system-prompt/assemble', assembly, {}, async () => assembly)
  expect(sections[0].text).toBe(expected)
})

test('a volatile setting is read at each use', () => {
  let key = 'old'
  const config = currentConfig({ key: { get: () => key }, size: 1 })
  key = 'new'
  expect({ ...config }).toEqual({ key: 'new', size: 1 })
})
