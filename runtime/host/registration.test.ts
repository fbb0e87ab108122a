import { expect, test, vi } from 'vitest'
import { Pipeline } from '../testing/index.ts'
import { ToolError } from './index.ts'
import { asBundleMember, offerTool, packageProvides, registerTool } from './registration.ts'

const toolSaying = (text) => ({
  name: 'probe',
  description: text,
  parameters: { type: 'object' },
  output: { schema: {}, render: () => [{ type: 'text', text }] },
  execute: async () => text,
})
const pluginDoing = (apply) => ({ inject: ['tools'], apply: (ctx) => void apply(ctx) })

test("among the kit's plugins a package beats a bundle, which beats a stored tool, and the next takes over", async () => {
  await using pipeline = await Pipeline.start()
  const answer = async () => (await pipeline.call('probe', {})).text
  const unloadBundle = await pipeline.load(
    pluginDoing((ctx) => registerTool(asBundleMember(ctx), toolSaying('bundle'))),
  )
  const unloadStored = await pipeline.load(pluginDoing((ctx) => offerTool(ctx, toolSaying('stored'), 'stored')))
  expect(await answer()).toBe('bundle')
  const unloadPackage = await pipeline.load(pluginDoing((ctx) => registerTool(ctx, toolSaying('package'))))
  expect(await answer()).toBe('package')
  await unloadPackage()
  expect(await answer()).toBe('bundle')
  expect(packageProvides(pipeline.ctx, 'probe')).toBe(true)
  await unloadBundle()
  expect(await answer()).toBe('stored')
  expect(packageProvides(pipeline.ctx, 'probe')).toBe(false)
  await unloadStored()
  expect(await answer()).toContain('unknown tool')
})

test('another plugin keeps its name, and the user is told', async () => {
  using warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  await using pipeline = await Pipeline.start()
  await pipeline.load(pluginDoing((ctx) => ctx.tools.register(toolSaying('theirs'))))
  await pipeline.load(pluginDoing((ctx) => registerTool(ctx, toolSaying('ours'))))
  expect((await pipeline.call('probe', {})).text).toBe('theirs')
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('left out the tool "probe"'))
})

test("a ToolError from an author's own definition keeps its code", async () => {
  await using pipeline = await Pipeline.start()
  const execute = () => Promise.reject(new ToolError('NO_LUCK', 'It failed.'))
  await pipeline.load(pluginDoing((ctx) => registerTool(ctx, { ...toolSaying('ours'), execute })))
  expect((await pipeline.call('probe', {})).code).toBe('NO_LUCK')
})
