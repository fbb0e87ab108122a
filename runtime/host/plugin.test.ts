import { globSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { renderPrompt } from '@deepseek-ai/dsh-system-prompt'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openPluginData } from '../store/plugin-data/index.ts'
import { Pipeline } from '../testing/index.ts'
import { addPrompt, configSchema, loadBundle, registerTools, startPlugin, startWithSettingsPage } from './index.ts'

const settings = { size: { type: 'integer', minimum: 1, default: 1 }, key: { type: 'string', secret: true } }
const page = Object.keys(settings).map((key) => ({ key }))

/** A plugin as it is emitted, whose tool `probe` runs `run`. */
function emitted({ start = startPlugin, setup, run = (_args, call) => call.state, load = () => {} }) {
  const loadAll = (ctx, config) => {
    load(ctx, config)
    addPrompt(ctx, '', setup)
    registerTools(ctx, config, [{ name: 'probe', description: 'Probes.', operation: { run } }])
  }
  const definition = { name: 'acme-probe', settings, openData: openPluginData, setup, page, load: loadAll }
  return { inject: ['tools'], Config: configSchema(settings), apply: (ctx, config) => start(ctx, config, definition) }
}

async function started() {
  const pipeline = await Pipeline.start()
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => pipeline[Symbol.asyncDispose]().then(() => warn.mockRestore()))
  const probe = async () => (await pipeline.call('probe', {})).value
  return { pipeline, probe, warnings: () => warn.mock.calls.join('\n') }
}

test.each(['alone', 'in a bundle'])('a volatile secret is a plain, current and masked value, %s', async (place) => {
  const { pipeline, probe } = await started()
  let key = 'first-secret'
  const seen = []
  const note = (config) => void seen.push(config.key)
  const plugin = emitted({
    setup: { setup: note },
    load: (_ctx, config) => note(config),
    run: (_args, { config }) => [config.key, config.key.length],
  })
  const load = (ctx, config) => loadBundle(ctx, { name: 'all', members: [plugin], tools: ['probe'] }, config)
  const bundle = {
    apply: (ctx, config) => startPlugin(ctx, config, { name: 'all', settings, openData: openPluginData, load }),
  }
  await pipeline.load(
    { inject: ['tools'], apply: (place === 'alone' ? plugin : bundle).apply },
    { key: { get: () => key } },
  )
  key = 'the-second-secret'
  expect([seen, await probe()]).toEqual([
    ['first-secret', 'first-secret'],
    ['[key]', 17],
  ])
})

test('the refusal of a config quotes a wrong value, but never a secret one', async () => {
  const { pipeline } = await started()
  const refusalOf = (config) => pipeline.load(emitted({}), config).catch((error) => error.message)
  expect(await refusalOf({ size: 'large' })).toMatch(/size.*large/)
  const refusal = await refusalOf({ key: 20260104 })
  expect(refusal).toContain('key is a secret')
  expect(refusal).not.toContain('20260104')
})

test("nor does a member's refusal of what its bundle let through", async () => {
  const { pipeline } = await started()
  const bundle = { name: 'all', members: [emitted({})], tools: ['probe'] }
  const refusal = await loadBundle(pipeline.ctx, bundle, { key: 20260104 }).catch((error) => error.message)
  expect(refusal).toContain('key is a secret')
  expect(refusal).not.toContain('20260104')
})

test('the state outlives a call that is running at unload', async () => {
  const { pipeline } = await started()
  const [began, finish] = [Promise.withResolvers(), Promise.withResolvers()]
  const dispose = vi.fn()
  const unload = await pipeline.load(
    emitted({ setup: { setup: () => ({ [Symbol.dispose]: dispose }) }, run: () => (began.resolve(), finish.promise) }),
  )
  const call = pipeline.call('probe', {})
  await began.promise
  await unload()
  expect(dispose).not.toHaveBeenCalled()
  finish.resolve(1)
  await call
  await expect.poll(() => dispose.mock.calls.length).toBe(1)
})

test('a setup that never ends holds up neither the load, a cancel nor the unload', async () => {
  const { pipeline } = await started()
  const unload = await pipeline.load(emitted({ setup: { setup: () => new Promise(() => {}) } }))
  expect((await pipeline.call('probe', {}, { signal: AbortSignal.timeout(20) })).error).toBeDefined()
  await unload()
})

test('a changing prompt stays text, and one that throws is left out', async () => {
  const { pipeline, warnings } = await started()
  const prompt = vi.fn(async () => 'Uses {{name}}.')
  await pipeline.load(emitted({ setup: { prompt } }))
  const assembled = async () => renderPrompt(await pipeline.ctx.systemPrompt.assemble({}))
  await expect.poll(assembled).toContain('Uses {{name}}.')
  prompt.mockRejectedValue(new Error('No luck'))
  expect(await assembled()).not.toContain('Uses')
  expect(warnings()).toContain('No luck')
})

test('saved settings win over the profile, reach a running plugin, and never stop it from loading', async () => {
  const { pipeline, probe, warnings } = await started()
  const saved = openPluginData('acme-probe').settings
  await saved.set('config', { size: 0 })
  pipeline.ctx.provide('credentials', {
    resolve: async (name) => name === 'ACME_PROBE_KEY' && { value: 'stored-secret' },
  })
  const load = (_ctx, { size }) => {
    if (size === 13) throw new Error('Unlucky')
  }
  await pipeline.load(
    emitted({ start: startWithSettingsPage, load, setup: { setup: ({ size, key }) => [size, key.length] } }),
    { size: 2 },
  )
  expect(await probe()).toEqual([2, 13])
  expect(warnings()).toContain('the saved value of size is not used')

  const patience = { timeout: 20_000 }
  await saved.set('config', { size: 3 })
  await expect.poll(probe, patience).toEqual([3, 13])
  await saved.set('config', { size: 13 })
  await expect.poll(warnings, patience).toContain('did not load with them: Unlucky')
  expect(pipeline.ctx.tools.get('probe')).toBeDefined()
})

test('a damaged file of settings is named, and the plugin loads', async () => {
  const { pipeline, probe, warnings } = await started()
  await openPluginData('acme-probe').settings.set('config', {})
  const [file] = globSync(join(process.env.DSH_HOME, 'plugin-data/acme-probe/settings/*.json'))
  writeFileSync(file, '{')
  await pipeline.load(emitted({ start: startWithSettingsPage, run: (_args, call) => call.config.size }))
  expect(await probe()).toBe(1)
  expect(warnings()).toContain(file)
})
