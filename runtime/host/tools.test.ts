import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Pipeline } from '../testing/index.ts'
import { ToolError, WithText, configSchema, registerTools } from './index.ts'

function pluginOf(operation, { config = {}, ...tool } = {}) {
  return {
    inject: ['tools'],
    Config: configSchema(config),
    apply: (ctx, given) => registerTools(ctx, given, [{ name: 'probe', description: 'Probe', operation, ...tool }]),
  }
}

const echo = { run: (args) => JSON.stringify(args) }

test('defaults are applied at every depth, and a call cannot change them', async () => {
  const item = { type: 'object', additionalProperties: false, properties: { size: { type: 'integer', default: 1 } } }
  const parameters = {
    tags: { type: 'array', default: ['a'] },
    items: { type: 'array', items: item },
    either: { oneOf: [{ type: 'string' }, item] },
    constructor: { type: 'boolean', default: false },
  }
  await using pipeline = await Pipeline.start()
  await pipeline.load(pluginOf({ run: (args) => (args.tags.push('b'), args) }, { parameters }))
  await pipeline.call('probe', {})
  const { value } = await pipeline.call('probe', { items: [{}, { size: 0 }], either: {} })
  expect(value).toEqual({
    tags: ['a', 'b'],
    items: [{ size: 1 }, { size: 0 }],
    either: { size: 1 },
    constructor: false,
  })
})

test('the handler gets the config with its defaults, and the workspace', async () => {
  const config = {
    limit: { type: 'integer', default: 5, minimum: 1 },
    mode: { type: 'string', enum: ['a', 'b'] },
    list: { type: 'array' },
  }
  const plugin = pluginOf({ run: (_args, { config, workspace }) => ({ config, workspace }) }, { config })
  await using pipeline = await Pipeline.start({ workspace: '/first' })
  await expect(pipeline.load(plugin, { limit: 0 })).rejects.toThrow(/limit/)
  await expect(pipeline.load(plugin, { mode: 'c' })).rejects.toThrow(/mode/)
  await pipeline.load(plugin, { mode: 'b' })
  expect((await pipeline.call('probe', {})).value).toEqual({ config: { limit: 5, mode: 'b' }, workspace: '/first' })

  pipeline.ctx.provide('workingDirectory', { ensure: async () => '/moved' })
  expect((await pipeline.call('probe', {})).value.workspace).toBe('/moved')
})

test('an error keeps its code and gains its remedy', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(pluginOf({ run: () => Promise.reject(new ToolError('NO_LUCK', 'It failed.', 'Try again.')) }))
  expect(await pipeline.call('probe', {})).toMatchObject({ code: 'NO_LUCK', text: 'Error: It failed. Try again.' })
})

test('the deadline reaches the handler as its signal', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(pluginOf({ run: (_args, { signal }) => sleep(1e6, null, { signal }) }, { timeoutMs: 10 }))
  expect((await pipeline.call('probe', {})).error).toContain('timed out after 10ms')
})

test.each([
  ['allowed-once', undefined, 1],
  ['rejected', 'APPROVAL_REJECTED', 0],
  [undefined, 'APPROVAL_UNAVAILABLE', 0],
])('a tool that needs approval, when the answer is %s', async (answer, code, expectedRuns) => {
  const reasons = []
  let runs = 0
  await using pipeline = await Pipeline.start({
    workspace: '/w',
    approve: answer && ((reason) => (reasons.push(reason), answer)),
  })
  await pipeline.load(pluginOf({ run: () => ++runs }, { needsApproval: true, parameters: { id: { type: 'string' } } }))
  expect((await pipeline.call('probe', { id: 'x' })).code).toBe(code)
  expect(runs).toBe(expectedRuns)
  expect(reasons).toEqual(answer ? ['Run probe with {"id":"x"}'] : [])
})

test('the clock stands still while the user is asked', async () => {
  await using pipeline = await Pipeline.start({ workspace: '/w', approve: () => sleep(400, 'allowed-once') })
  const operation = { run: async (_args, call) => (await call.approve('Again?'), 'ran'), deadlineMs: () => 300 }
  await pipeline.load(pluginOf(operation, { needsApproval: true }))
  expect((await pipeline.call('probe', {})).text).toBe('ran')
})

test('text that run makes reaches the model, and the value reaches programs', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(pluginOf({ run: () => new WithText({ a: 1 }, 'one') }))
  expect(await pipeline.call('probe', {})).toMatchObject({ text: 'one', value: { a: 1 } })
})

test('an unknown argument is refused, with the nearest and the accepted ones', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(pluginOf(echo, { parameters: { repoDir: { type: 'string' }, force: { type: 'boolean' } } }))
  expect(await pipeline.call('probe', { repo_dir: '.' })).toMatchObject({
    code: 'INVALID_ARGS',
    error: 'invalid arguments: unknown argument "repo_dir" (the nearest is "repoDir"). Accepted: repoDir, force',
  })
})

test.each([
  [{ parameters: {} }, 'INVALID_ARGS'],
  [{ inputSchema: { type: 'object', properties: { a: {} } } }, 'INVALID_ARGS'],
  [{ inputSchema: { type: 'object', properties: { a: {} }, additionalProperties: true } }, undefined],
  [{ inputSchema: { type: 'object', properties: {} } }, undefined],
])('an extra argument to %j gives the code %s', async (tool, code) => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(pluginOf(echo, tool))
  expect((await pipeline.call('probe', { extra: 1 })).code).toBe(code)
})

test.each([
  ['read-only', 'read', undefined, 0],
  ['read-only', undefined, undefined, 0],
  ['read-only', 'write', 'never', 1],
  ['read-only', 'destroy', 'never', 1],
  ['workspace-write', 'write', undefined, 0],
  ['workspace-write', 'write', 'write', 1],
  ['workspace-write', 'destroy', 'write', 1],
  ['workspace-write', 'destroy', undefined, 1],
  ['workspace-write', 'destroy', 'never', 0],
  ['danger-full-access', 'destroy', 'write', 0],
])('in %s mode the effect %s with askBefore %s asks %i times', async (mode, effect, askBefore, questions) => {
  const reasons = []
  const approve = (reason) => (reasons.push(reason), 'allowed-once')
  await using pipeline = await Pipeline.start({ workspace: '/w', mode, approve })
  await pipeline.load(pluginOf({ run: (_args, call) => call.permission.mode }, { effect }), { askBefore })
  expect((await pipeline.call('probe', {})).text).toBe(questions ? 'workspace-write' : mode)
  expect(reasons).toHaveLength(questions)
})

const ID = { parameters: { id: { type: 'integer' }, any: { type: 'json' } } }

test('a rounded integer never reaches a tool that takes doubles', async () => {
  await using pipeline = await Pipeline.start({ workspace: '/w' })
  await pipeline.load(pluginOf(echo, ID))
  for (const text of [
    '{"id":1234567890123456789}',
    '{"id":1234567890123456789.0}',
    '{"any":[{"a":-9007199254740993}]}',
  ])
    expect((await pipeline.call('probe', text)).error).toMatch(/The number -?[\d.]{16,} has more digits.*as text/)
  expect((await pipeline.call('probe', '{"id":1000000000000000000,"any":6.02e23}')).error).toBeUndefined()
})

test('a tool that takes exact numbers gets the digits as written, or in quotes', async () => {
  await using pipeline = await Pipeline.start({ workspace: '/w' })
  await pipeline.load(pluginOf({ ...echo, takesExactNumbers: true }, ID))
  const written = '{"id":1234567890123456789,"any":[0.12345678901234567890123,1.5,"1234567890123456789"]}'
  expect((await pipeline.call('probe', written)).text).toBe(written)
  expect((await pipeline.call('probe', { id: '1234567890123456789' })).text).toBe('{"id":1234567890123456789}')
})

test('where the digits as written are not known, a long integer is refused', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(pluginOf({ ...echo, takesExactNumbers: true }, ID))
  expect((await pipeline.call('probe', '{"id":1234567890123456789}')).error).toContain('Send it as text')
})
