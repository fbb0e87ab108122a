import { setTimeout as sleep } from 'node:timers/promises'
import { defineTool } from '@deepseek-ai/dsh-tools'
import { expect, test } from 'vitest'
import { Pipeline } from '../testing/index.ts'
import { ToolError, bindOperation, configSchema, registerTool } from './index.ts'

function pluginOf(operation, { parameters = {}, config = {}, timeoutMs, needsApproval } = {}) {
  return {
    inject: ['tools'],
    Config: configSchema(config),
    apply(ctx, config) {
      const { output, behaviour } = bindOperation(operation, { ctx, config, parameters, needsApproval })
      const schema = { type: 'json' }
      registerTool(
        ctx,
        defineTool({
          name: 'probe',
          description: 'Probe',
          parameters,
          output: { schema, ...output },
          timeoutMs,
          ...behaviour,
        }),
      )
    },
  }
}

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

test('run and render get the same arguments object, and the deadline can come from the config', async () => {
  const seen = new WeakSet()
  const operation = {
    run: (args) => void seen.add(args),
    render: (_value, args) => `seen: ${seen.has(args)}`,
    deadlineMs: (config) => config.wait,
  }
  await using pipeline = await Pipeline.start()
  await pipeline.load(pluginOf(operation, { config: { wait: { type: 'integer' } } }), { wait: 90_000 })
  expect((await pipeline.call('probe', {})).text).toBe('seen: true')
  expect(pipeline.ctx.tools.get('probe').timeoutMs).toBe(90_000)
})
