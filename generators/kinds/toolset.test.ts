import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Pipeline, loopbackServer, runHttpExample, writeFiles } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { readPackage } from '../package.ts'
import { applyPlan } from '../plan/apply.ts'
import { planPackage } from '../plan/package-plan.ts'
import { packageFromText } from '../test/package-from-text.ts'

const HEAD = 'formatVersion: 1\nkind: toolset\nname: probe\ndescription: Probes.\n'

/** Emits the package `probe` and loads its source. */
async function loaded(spec, files = {}, config = {}, head = HEAD) {
  const workspace = scratchWorkspace()
  const dir = `${workspace.root}/packages/probe`
  writeFiles(dir, { 'tool.yml': head + spec, ...files })
  applyPlan(workspace.root, planPackage(await readPackage(workspace, 'probe')))
  const pipeline = await Pipeline.start({ workspace: dir, approve: () => 'rejected' })
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(async () => {
    await pipeline[Symbol.asyncDispose]()
    warn.mockRestore()
    workspace[Symbol.dispose]()
  })
  const plugin = await import(`${dir}/src/index.ts`)
  const unload = await pipeline.load(plugin, config)
  const read = (path) => readFileSync(`${dir}/${path}`, 'utf8')
  return { pipeline, plugin, unload, read, warnings: () => warn.mock.calls.join('\n') }
}

const TWO = 'tools:\n  count_up: { description: Counts. }\n  name: { description: Reads. }\n'
const TWO_FILES = {
  'src/tools/count-up.ts': 'export const run = (_args, call) => ++call.state.count',
  'src/tools/name.ts': 'export const run = (_args, call) => call.state.count',
}

test('tools share what setup returns, which is made once and disposed on unload', async () => {
  const log = []
  vi.stubGlobal('probeLog', log)
  const setup = `export async function setup(config) {
    probeLog.push('open')
    await new Promise((resolve) => setTimeout(resolve, 20))
    return { count: config.start, async [Symbol.asyncDispose]() { probeLog.push('close') } }
  }`
  const { pipeline, unload, read } = await loaded(`config: { start: { type: integer, default: 5 } }\n${TWO}`, {
    ...TWO_FILES,
    'src/setup.ts': setup,
  })
  await pipeline.call('count_up', {})
  expect((await pipeline.call('name', {})).value).toBe(6)
  await unload()
  expect(log).toEqual(['open', 'close'])
  expect(read('src/types.ts')).toMatch(/type CountUpArgs.*type NameResult/s)
  expect(read('README.md')).toMatch(/## `count_up`.*Counts\..*## `name`/s)
})

test('a setup that throws fails the calls, with its secrets masked', async () => {
  const setup = 'export function setup({ key }) { throw new Error(`no entry with ${key}`) }'
  const spec = `config: { key: { type: string, secret: true } }\n${TWO}`
  const { pipeline } = await loaded(spec, { ...TWO_FILES, 'src/setup.ts': setup }, { key: 'hunter2hunter2' })
  expect(await pipeline.call('name', {})).toMatchObject({
    code: 'SETUP_FAILED',
    error: expect.stringMatching(/no entry with \[key]$/),
  })
})

test('tools of every kind live together, and each keeps its own program and origin', async () => {
  await using first = await loopbackServer((request, response) =>
    response.end(`first ${request.url} ${request.headers['x-v']}`),
  )
  await using second = await loopbackServer((request, response) => response.end(`second ${request.url}`))
  const spec = `
defaults:
  timeoutMs: 9000
  http:
    request: { url: '${first.url}/v1', headers: { X-V: 1.10 } }
tools:
  item:
    kind: http
    description: One.
    parameters: { id: { type: string, required: true } }
    request: { url: '/items/{id}' }
  other: { kind: HTTP, description: Two., request: { url: '${second.url}/x' } }
  version: { kind: command, description: Three., run: [node, --version] }
  git_version: { kind: command, description: Four., run: [git, --version] }
  gone: { kind: command, description: Six., run: [no-such-program] }
  pick: { kind: json, description: Five., query: a }
`
  const { pipeline, read } = await loaded(spec)
  expect((await pipeline.call('item', { id: '7' })).text).toBe('first /v1/items/7 1.10')
  expect((await pipeline.call('other', {})).text).toBe('second /x')
  expect((await pipeline.call('version', {})).text).toMatch(/^v\d/)
  expect((await pipeline.call('git_version', {})).text).toMatch(/^git version/)
  expect((await pipeline.call('gone', {})).error).toContain('program is called goneProgram')
  expect((await pipeline.call('pick', { input: { a: 1 } })).value).toBe(1)
  expect(read('README.md')).toMatch(/`otherBaseUrl`.*`gitVersionProgram`/s)
})

test('each tool that has files of its own gets a place for them', async () => {
  const kinds = ['function', 'git', 'sandbox'].map((kind) => `  my_${kind}: { kind: ${kind}, description: x }\n`)
  const { files } = await packageFromText(`${HEAD}tools:\n${kinds.join('')}`)
  const starters = files.filter((file) => file.isStarter).map((file) => file.path)
  expect(starters).toEqual(['src/tools/my-function.ts', 'src/tools/my-git.ts', 'body/my-sandbox/tool.js'])
})

test.each([
  ['tools: {}', ':5:1: tools is empty'],
  [
    'tools:\n  a:\n    description: x\n    efect: write',
    ':8:5: tools.a.efect is not a key of a function tool. Use one of',
  ],
  [
    'tools:\n  a:\n    description: x\n    config: {}',
    ':8:5: tools.a.config is not a key of a function tool. It belongs',
  ],
  ['tools:\n  a:\n    kind: bundle', ':7:5: tools.a.kind must be the kind of one tool: command, function'],
  ['tools:\n  a: { effect: read }', ':6:3: tools.a.description is missing'],
  ['tools:\n  bash: { description: x }', ':6:3: tools.bash "bash" is a built-in'],
  ['tools:\n  My-Tool: { description: x }', ':6:3: tools.My-Tool must start with a letter'],
  ['tools:\n  a_1: { description: x }\n  a1: { description: x }', ':7:3: tools.a1 is too like a_1'],
  ['defaults:\n  timeoutMs: soon\ntools:\n  a: { description: x }', ':6:3: defaults.timeoutMs must be'],
  ['defaults:\n  orign: x\ntools:\n  a: { description: x }', ':6:3: defaults.orign is not a key of any tool'],
  [
    'defaults:\n  function:\n    orign: x\ntools:\n  a: { description: x }',
    ':7:5: defaults.function.orign is not a key',
  ],
  [
    'tools:\n  a:\n    kind: command\n    description: x\n    run: [wc, "{config.nope}"]',
    ':9:15: tools.a.run.1 has {config.nope}',
  ],
  [
    'defaults:\n  function:\n    handler: src/handler.ts\ntools:\n  a: { description: x }',
    ':7:5: defaults.function.handler is not a key',
  ],
  ['package: My Notes\ntools:\n  a: { description: x }', ':5:1: package must be an npm name'],
  ['usage: gone.md\ntools:\n  a: { description: x }', ':5:1: usage names a file that is not in'],
  ['skills: skills\ntools:\n  a: { description: x }', ':5:1: skills has no skills'],
])('a bad spec gets its line: %j', async (spec, message) => {
  await expect(packageFromText(HEAD + spec)).rejects.toThrow(`packages/probe/tool.yml${message}`)
})

test('an unknown setting is named, with the nearest, and the plugin loads', async () => {
  const spec = `config: { pool: { type: object, properties: { size: { type: integer } } } }\n${TWO}`
  const { pipeline, warnings } = await loaded(spec, TWO_FILES, { pol: 1, pool: { sise: 2 } })
  expect(warnings()).toMatch(/"pool.sise".*nearest is "size".*"pol" is not a setting.*nearest is "pool"/s)
  expect(pipeline.ctx.tools.get('name')).toBeDefined()
})

test.each([
  [
    'the spec',
    HEAD,
    'inject: [ledger]\ntools: { probe: { description: x } }',
    { 'src/tools/probe.ts': 'export const run = (_args, call) => call.ctx.ledger.total' },
  ],
  [
    "an author's entry",
    HEAD.replace('toolset', 'plugin'),
    '',
    {
      'src/plugin.ts': `import { registerTools } from '@dsh-kit/runtime/host'
        export const inject = ['tools', 'ledger']
        export function apply(ctx, config) {
          const { total } = ctx.ledger
          registerTools(ctx, config, [{ name: 'probe', description: 'x', operation: { run: () => total } }])
        }`,
    },
  ],
])('a plugin waits, and says so, for a service named in %s', async (_place, head, spec, files) => {
  const { pipeline, warnings } = await loaded(spec, files, {}, head)
  expect(warnings()).toContain('this profile lacks the service ledger')
  expect(pipeline.ctx.tools.get('probe')).toBeUndefined()
  await pipeline.load({ apply: (ctx) => void ctx.provide('ledger', { total: 3 }) })
  await expect.poll(async () => (await pipeline.call('probe', {})).value).toBe(3)
})

test("a format-1 spec's own askBefore and outputEncoding keep their meaning", async () => {
  const spec = `
config:
  askBefore: { type: string, default: write }
  outputEncoding: { type: string, default: base64 }
effect: write
run: [node, -p, 'process.argv.slice(1).join()', --, '{config.askBefore}', '{config.outputEncoding}']
`
  const { pipeline, read } = await loaded(spec, {}, {}, HEAD.replace('toolset', 'command'))
  expect((await pipeline.call('probe', {})).text).toBe('write,base64')
  expect(read('README.md')).toMatch(/`kitOutputEncoding`.*`kitAskBefore`/s)
})

test('a secret setting that a server echoes never reaches the model', async () => {
  await using server = await loopbackServer((request, response) =>
    response.writeHead(request.url.startsWith('/ok') ? 200 : 401).end(request.url),
  )
  const tool = (path) =>
    `  ${path}: { kind: http, description: x, request: { url: '${server.url}/${path}?k={config.key}' } }\n`
  const spec = `config: { key: { type: string, secret: true } }\ntools:\n${tool('ok')}${tool('bad')}`
  const { pipeline } = await loaded(spec, {}, { key: 'p@ss 密码/1' })
  expect(await pipeline.call('ok', {})).toMatchObject({ text: '/ok?k=[key]', value: { text: '/ok?k=[key]' } })
  expect((await pipeline.call('bad', {})).error).toMatch(/401: \/bad\?k=\[key]$/)
})

test('the host waits for a plugin that reads its saved settings first', async () => {
  const spec =
    'settingsPage: true\nconfig: { key: { type: string, secret: true } }\ntools: { probe: { description: x } }'
  const { pipeline } = await loaded(spec)
  expect(pipeline.ctx.tools.get('probe')).toBeDefined()
})

test('an http example has its own secret setting and the stand-in credential, beside a settings page', async () => {
  const { plugin } = await loaded(`settingsPage: true
config: { key: { type: string, secret: true } }
tools:
  item:
    kind: http
    description: x
    request: { url: 'https://api.example.com/', headers: { X-Key: '{config.key}' } }
    credential: { name: ITEM_TOKEN }
`)
  const expectHeaders = { 'X-Key': 'from-the-example', Authorization: 'Bearer example-credential' }
  const example = { arguments: {}, config: { key: 'from-the-example' }, mock: { expectHeaders, body: 'fine' } }
  expect((await runHttpExample(plugin, 'item', example)).text).toBe('fine')
})

test("a released toolset's plain setting never passes to another tool in silence", async () => {
  using workspace = scratchWorkspace()
  const dir = `${workspace.root}/packages/probe`
  const plan = async (origins, options) => {
    const tools = Object.entries(origins).map(
      ([name, host]) => `  ${name}: { kind: http, description: x, request: { url: 'https://${host}.example.com/' } }\n`,
    )
    writeFiles(dir, { 'tool.yml': `${HEAD}tools:\n${tools.join('')}` })
    return planPackage(await readPackage(workspace, 'probe'), options)
  }
  writeFiles(dir, { 'package.json': '{ "version": "1.0.0" }' })
  applyPlan(workspace.root, await plan({ a: 'a', b: 'b' }))
  for (const origins of [{ b: 'b', a: 'a' }, { c: 'c', a: 'a', b: 'b' }, { b: 'b' }])
    await expect(plan(origins)).rejects.toThrow('would give the setting baseUrl to another tool')
  for (const origins of [{ a: 'new', b: 'b' }, { renamed: 'a', b: 'b', c: 'c' }, { a: 'a' }])
    expect((await plan(origins)).changes).not.toEqual([])
  expect((await plan({ b: 'b' }, { force: true })).changes).not.toEqual([])
})

test('a handler that is left when its tool is renamed is named', async () => {
  using workspace = scratchWorkspace()
  const files = { ...TWO_FILES, 'src/tools/helper.ts': 'export const x = 1' }
  writeFiles(`${workspace.root}/packages/probe`, { 'tool.yml': HEAD + TWO.replace('count_up', 'count'), ...files })
  expect(planPackage(await readPackage(workspace, 'probe')).notices).toEqual([
    expect.stringContaining('src/tools/count-up.ts is the handler of no tool'),
  ])
})

test('a result with files names where they are, and a text-only model gets no image', async () => {
  const handler = `import { withFiles } from '@dsh-kit/runtime/host'
    export const run = (_args, { config }) => withFiles((paths) => paths, [
      { name: '../../a.txt', data: 'key: ' + config.key },
      { name: 'b.gif', data: Buffer.from('GIF89a') },
    ], 'Done.')`
  const spec = 'config: { key: { type: string, secret: true } }\ntools: { probe: { description: x } }'
  const { pipeline } = await loaded(spec, { 'src/tools/probe.ts': handler }, { key: 'hunter2hunter2' })
  const { value, text } = await pipeline.call('probe', {})
  expect(value[0].startsWith(process.env.DSH_HOME)).toBe(true)
  expect(readFileSync(value[0], 'utf8')).toBe('key: [key]')
  expect(text).toBe(
    `Done.\n[File saved at ${value[0]} (10 bytes).]\n[Image saved at ${value[1]} (6 bytes). You cannot see it: the current model takes no images.]`,
  )
})

test.each([
  ['rows: [{ insert: [{ id: tools, name: x }] }]', 'rows.0.insert.0.id is taken'],
  ['rows: [{ insert: [{ id: mine, name: left-pad/x }] }]', 'Add left-pad to the dependencies'],
  ['rows: [{ id: mine, name: left-pad }]', 'put it in a list under `insert`'],
])('a row that would stop the boot, or do nothing, is refused: %s', async (rows, message) => {
  const pkg = await packageFromText(`${HEAD}${rows}\n${TWO}`)
  expect(() => planPackage(pkg)).toThrow(message)
})
