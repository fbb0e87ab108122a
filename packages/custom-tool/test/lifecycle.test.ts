import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { registerTools } from '@dsh-kit/runtime/host'
import { SANDBOX_DEFAULTS } from '@dsh-kit/runtime/sandbox'
import { Store, parseRecord } from '@dsh-kit/runtime/store'
import { Pipeline, loopbackServer, tempFolder, writeFiles } from '@dsh-kit/runtime/testing'
import { expect, test as base, vi } from 'vitest'
import * as plugin from '../lib/index.js'
import { stored, tool } from './records.ts'

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern
  async start({}, use) {
    await using stack = new AsyncDisposableStack()
    const [home, workspace, elsewhere] = [1, 2, 3].map(() => stack.use(tempFolder()).path)
    await use(async ({ files = {}, config, approve } = {}) => {
      writeFiles(home, files)
      const pipeline = stack.use(await Pipeline.start({ workspace, approve }))
      await pipeline.load(plugin, { dshHome: home, ...config })
      return {
        home,
        workspace,
        elsewhere,
        pipeline,
        call: (name, args = {}, options) => pipeline.call(name, args, options),
        create: (name, more, options) => pipeline.call('custom_tool_create', tool(name, more), options),
        remove: (name) => pipeline.call('custom_tool_remove', { name }),
        list: async (args = {}) => (await pipeline.call('custom_tools_list', args)).value.tools,
      }
    })
  },
})
const allow = () => 'allowed-once'

test('a tool is created, called, shown, replaced and removed', async ({ start }) => {
  const { create, call, list, remove } = await start()
  expect((await call('custom_tools_list')).text).toBe('There are no custom tools.')
  const result = { name: 'a', replaced: false, location: 'workspace', total: 1, enabled: true }
  expect((await create('a')).value).toEqual(result)
  expect((await call('a')).text).toBe('a ran')
  expect((await call('a', { text: 1 })).code).toBe('INVALID_ARGS')
  const listed = { name: 'a', description: 'The a tool.', source: 'model', scope: 'global', location: 'workspace' }
  expect(await list()).toEqual([{ ...listed, enabled: true, error: '', updatedAt: expect.stringMatching(/Z$/) }])
  expect(await list({ name: 'a' })).toMatchObject([tool('a')])
  expect((await call('custom_tools_list', { name: 'a' })).text).toContain("code:\nreturn 'a ran'")

  expect((await create('a', { code: 'return 2', parameters: {} })).value).toEqual({ ...result, replaced: true })
  expect((await call('a')).value).toBe(2)
  expect((await remove('a')).value).toEqual({ name: 'a', location: 'workspace', total: 0 })
  expect((await call('a')).error).toContain('unknown tool')
  expect((await remove('a')).code).toBe('NO_SUCH_TOOL')
})

test('each workspace has its own tools', async ({ start }) => {
  const { create, call, elsewhere: workspace } = await start()
  await create('a')
  expect((await call('a', {}, { workspace })).error).toContain('unknown tool')
  expect((await call('custom_tools_list', {}, { workspace })).value).toEqual({ tools: [] })
  await create('a', { code: 'return 2' }, { workspace })
  expect([(await call('a')).value, (await call('a', {}, { workspace })).value]).toEqual(['a ran', 2])
})

const nested = (depth) => (depth === 0 ? { type: 'string' } : { type: 'object', properties: { a: nested(depth - 1) } })

test.for([
  [{ name: '../Up' }, 'must start with a letter'],
  [{ name: 'a\n' }, 'must start with a letter'],
  [{ name: 'read' }, 'built-in'],
  [{ name: 'custom_tools_list' }, 'built-in'],
  [{ description: ' ' }, 'description is empty'],
  [{ description: 'x'.repeat(20_000) }, 'description is over'],
  [{ parameters: { type: 'string' } }, 'must be "object"'],
  [{ parameters: { type: 'object', properties: { a: { type: 'string', pattern: '(' } } } }, 'properties.a.pattern'],
  [{ parameters: nested(40) }, 'nested more than'],
  [{ credentials: ['sk-123'], hosts: ['a.example'] }, 'never its value'],
  [{ credentials: ['KEY'] }, 'Name the hosts'],
  [{ credentials: ['KEY'], hosts: ['*'] }, 'must be a host'],
  [{ hosts: ['a.example'] }, 'Name a credential'],
  [{ code: '' }, 'code is empty'],
  [{ code: '\n\nreturn )' }, 'line 3'],
  [{ code: `return "${'é'.repeat(40_000)}"` }, 'maxCodeBytes'],
])('an invalid tool is refused before the user is asked: %#', async ([fields, reason], { start }) => {
  const { create, list } = await start({ approve: () => expect.unreachable() })
  expect((await create('a', { ...fields, location: 'global' })).error).toContain(reason)
  expect(await list()).toEqual([])
})

test('maxTools holds in a workspace, also for calls made at once, and allows a replacement', async ({ start }) => {
  const { create } = await start({ config: { maxTools: 2 } })
  const outcomes = await Promise.all(['a', 'b', 'c', 'd'].map((name) => create(name)))
  expect(outcomes.filter(({ error }) => error?.includes('maxTools (2)'))).toHaveLength(2)
  expect((await create(outcomes.find(({ value }) => value).value.name)).value.replaced).toBe(true)
})

test('a global tool needs approval, and the request shows all of it', async ({ start }) => {
  const answers = ['rejected', 'allowed-once']
  const reasons = []
  const { create, call, elsewhere } = await start({ approve: (reason) => (reasons.push(reason), answers.shift()) })
  const global = { location: 'global', scope: 'workspace', code: '// harmless\u202E ⏎\nreturn 1' }
  expect((await create('g', global)).code).toBe('APPROVAL_REJECTED')
  expect((await call('g')).error).toContain('unknown tool')
  expect((await create('g', global)).value.location).toBe('global')
  expect((await call('g', {}, { workspace: elsewhere })).value).toBe(1)
  for (const part of ['tool g,', 'write the files', 'can use the network', 'The g tool.', '"text"'])
    expect(reasons[0]).toContain(part)
  expect(reasons[0]).toMatch(/Description.*\n1│ \/\/ harmless\\u\{202e\} \\u\{23ce\}\n2│ return 1$/s)
  expect((await create('g')).error).toContain('already exists (location: global)')
})

test('the model asks to make its tool global, and to remove it then', async ({ start }) => {
  const answers = ['rejected', 'allowed-once', 'rejected', 'allowed-once']
  const reasons = []
  const { create, remove, call, list, home, elsewhere } = await start({
    approve: (reason) => (reasons.push(reason), answers.shift()),
  })
  await create('a', { code: 'return 1' })
  expect((await create('a', { location: 'global' })).code).toBe('APPROVAL_REJECTED')
  expect((await create('a', { location: 'global' })).value).toMatchObject({ replaced: true, location: 'global' })
  expect(await list()).toMatchObject([{ location: 'global' }])
  expect((await Store.open(home)).global.versions('a')).toMatchObject([{ tool: { code: 'return 1' } }])
  expect((await remove('a')).code).toBe('APPROVAL_REJECTED')
  expect((await call('a', {}, { workspace: elsewhere })).text).toBe('a ran')
  expect((await remove('a')).value.total).toBe(0)
  expect(reasons.map((reason) => reason.split(' ')[0])).toEqual(['Make', 'Make', 'Remove', 'Remove'])
})

test('creating a name twice does not push out the deleted tool of that name', async ({ start }) => {
  const { create, remove, home, workspace } = await start()
  await create('keeper', { code: 'return "first"' })
  await remove('keeper')
  for (const code of ['return 2', 'return 3']) await create('keeper', { code })
  expect((await Store.open(home)).shelf(workspace).deleted()).toMatchObject([{ tool: { code: 'return "first"' } }])
})

test('every save that binds a key, or replaces a tool that has one, needs approval', async ({ start }) => {
  const reasons = []
  const approve = (reason) => (reasons.push(reason), reasons.length === 1 ? 'allowed-once' : 'rejected')
  const { create, remove, list } = await start({ approve })
  const keys = { credentials: ['API_KEY'], hosts: ['api.example.com'] }
  expect((await create('a', keys)).value.location).toBe('workspace')
  expect(reasons[0].split('\n')[1]).toContain('can send your API_KEY to api.example.com')
  const attempts = [{ ...keys, code: 'return 2' }, { ...keys, hosts: ['other.example.com'] }, {}]
  for (const more of attempts) expect((await create('a', more)).code).toBe('APPROVAL_REJECTED')
  expect([(await create('b', keys)).code, (await remove('a')).code]).toEqual(['APPROVAL_REJECTED', 'APPROVAL_REJECTED'])
  expect(await list({ name: 'a' })).toMatchObject([{ ...keys, code: "return 'a ran'" }])
})

test('an approved key reaches its host alone, and is gone when a replacement drops it', async ({
  start,
  onTestFinished,
}) => {
  const value = 'made-up-value-0815'
  vi.stubEnv('SHOP_KEY', value)
  onTestFinished(() => void vi.unstubAllEnvs())
  const received = []
  const echoing = (name) =>
    loopbackServer(({ headers }, response) => {
      received.push([name, headers.key === value])
      response.end(`got ${headers.key}`)
    })
  await using bound = await echoing('bound')
  await using other = await echoing('other')
  const hosts = [bound.host, other.host]
  const { create, call } = await start({ approve: allow, config: { allowHosts: hosts } })
  const code = 'return (await fetch(`http://${args.text}`, { headers: { key: String(env.SHOP_KEY) } })).text()'
  await create('shop', { code, credentials: ['SHOP_KEY'], hosts: [hosts[0]] })
  const outcomes = [await call('shop', { text: hosts[0] }), await call('shop', { text: hosts[1] })]
  await create('shop', { code })
  outcomes.push(await call('shop', { text: hosts[0] }))
  expect(received.filter(([, hasKey]) => hasKey)).toEqual([['bound', true]])
  expect(JSON.stringify(outcomes)).not.toContain(value)
})

test("the model hears of a moved folder's tools, and of a tool that hides a global one", async ({ start }) => {
  const { call, home, workspace, elsewhere } = await start({ files: stored('both') })
  const store = await Store.open(home)
  await store.locked(() =>
    [workspace, elsewhere].forEach((path) => store.shelf(path).put(parseRecord(tool('both')).tool)),
  )
  rmSync(elsewhere, { recursive: true })
  expect((await call('custom_tools_list')).text).toMatch(/hides the global tool.*moved or renamed: 1\./s)
})

test.for([
  ['curl -d @tool.json http://127.0.0.1:3080/custom-tool/save', true],
  ['curl "$DSH_URL"/custom-"tool"/run', true],
  ['for m in save; do curl localhost:$PORT/custom%2Dtool/$m; done', true],
  ['iwr "${origin}/api/custom-tool/setKey"', true],
  ['python -c "post(base + \'/custom-tool/save\')"', true],
  ['cat packages/custom-tool/src/save.ts && ls $ROOT/custom-tool packages/custom-tool/list', false],
  ['dsh plugin add @dsh-kit/custom-tool', false],
])("a shell call that names the page's channel is refused: %s", async ([command, isRefused], { start }) => {
  const { pipeline, call } = await start()
  const parameters = { command: { type: 'string' } }
  const standIn = { name: 'bash', description: 'Runs nothing.', parameters, operation: { run: () => 'ran' } }
  await pipeline.load({ inject: ['tools'], apply: (ctx) => registerTools(ctx, {}, [standIn]) })
  expect((await call('bash', { command })).text).toContain(isRefused ? 'names the channel' : 'ran')
})

test("the model cannot replace, shadow, enable or remove the user's tools", async ({ start }) => {
  const files = { ...stored('mine'), ...stored('off', { enabled: false }), 'custom-tools/global/cut.json': '{' }
  const { create, remove, call, home } = await start({ files, approve: allow, config: { tools: [tool('set')] } })
  for (const name of ['mine', 'off', 'cut', 'set']) {
    const outcomes = [await create(name), await create(name, { location: 'global', enabled: true }), await remove(name)]
    expect(outcomes.map(({ code }) => code)).toEqual(['USER_TOOL', 'USER_TOOL', 'USER_TOOL'])
  }
  expect((await call('off')).error).toContain('unknown tool')
  for (const [name, text] of Object.entries(files)) expect(readFileSync(join(home, name), 'utf8')).toBe(text)
})

test('nor one that the user saved while it waited for approval, or has in another workspace', async ({ start }) => {
  const approve = () => (writeFiles(home, stored('late')), 'allowed-once')
  const { create, home, elsewhere } = await start({ approve })
  expect((await create('late', { location: 'global' })).code).toBe('USER_TOOL')
  const store = await Store.open(home)
  await store.locked(() => store.shelf(elsewhere).put(parseRecord(tool('far')).tool))
  expect((await create('far', { location: 'global' })).error).toContain('already exists (location: workspace)')
})

test("a model's tool gives way to a user's global tool of the same name", async ({ start }) => {
  await (await start()).create('a')
  const { call, list } = await start({ config: { tools: [tool('a', { code: 'return "the user\'s"' })] } })
  expect((await call('a')).text).toBe("the user's")
  expect((await list())[0].error).toContain('not offered')
})

test('what the user disabled stays disabled, and what the model disabled it may enable', async ({ start }) => {
  const { create, remove, call } = await start({
    files: stored('off', { source: 'model', enabled: false }),
    approve: allow,
  })
  expect((await create('off', { location: 'global' })).value.enabled).toBe(false)
  expect((await create('off', { location: 'global', enabled: false })).value.enabled).toBe(false)
  expect((await create('off', { location: 'global', enabled: true })).code).toBe('USER_DISABLED')
  expect((await remove('off')).code).toBe('USER_DISABLED')

  await create('own', { enabled: false })
  expect((await create('own')).value.enabled).toBe(false)
  expect((await call('own')).error).toContain('unknown tool')
  await create('own', { enabled: true })
  expect((await call('own')).text).toBe('own ran')
})

test('the store overrides the config, and bad records in either stop no other', async ({ start }) => {
  const { call, list } = await start({
    files: {
      ...stored('both', { code: 'return "stored"' }),
      ...stored('bash'),
      ...stored('typo', { code: 'return )' }),
    },
    config: { tools: [tool('both'), tool('set'), 7, tool('set')] },
  })
  expect([(await call('both')).text, (await call('set')).text]).toEqual(['stored', 'set ran'])
  expect((await list()).filter(({ error }) => error).map(({ name }) => name)).toEqual([
    'bash',
    'typo',
    'config-3',
    'config-4',
  ])
  expect((await call('bash')).error).toContain('unknown tool')
  expect((await call('typo')).error).toMatch(/SyntaxError.*line 1/)
})

test('changes on disk are followed, and an unchanged tool is not registered again', async ({ start }) => {
  const { pipeline, home } = await start({ files: { ...stored('same'), ...stored('gone'), ...stored('off') } })
  const get = (name) => pipeline.ctx.tools.get(name)
  const same = get('same')
  rmSync(join(home, 'custom-tools/global/gone.json'))
  writeFiles(home, { ...stored('off', { enabled: false }), ...stored('added') })
  await expect.poll(() => ['same', 'gone', 'off', 'added'].filter(get), { timeout: 30_000 }).toEqual(['same', 'added'])
  expect(get('same')).toBe(same)
})

test('an installed package supersedes a stored tool for as long as it is loaded', async ({ start }) => {
  const { pipeline, create, call, list } = await start({ files: stored('a') })
  await create('b')
  const packaged = ['a', 'b'].map((name) => ({ name, description: name, operation: { run: () => 'packaged' } }))
  const apply = (ctx) => registerTools(ctx, {}, packaged)
  const unload = await pipeline.load({ inject: ['tools'], apply })
  expect([(await call('a')).text, (await call('b')).text]).toEqual(['packaged', 'packaged'])
  expect((await list()).map(({ error }) => /superseded/.test(error))).toEqual([true, true])
  expect((await create('b')).error).toContain('superseded')
  await unload()
  expect([(await call('a')).text, (await call('b')).text]).toEqual(['a ran', 'b ran'])
})

test("the config has the sandbox's settings and defaults", () => {
  expect(plugin.Config({})).toEqual({ ...SANDBOX_DEFAULTS, maxTools: 100, tools: [] })
})
