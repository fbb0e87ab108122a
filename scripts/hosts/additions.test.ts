// Skills, slash commands and images, on each host's pipeline. Services that no later version could install are rc.8's.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import Models, { LlmAdapter } from '@deepseek-ai/dsh-llm'
import { expect, inject, test } from 'vitest'
import { Pipeline } from '../../runtime/harness/pipeline.ts'
import { addCommands, addSkills, registerTools, startPlugin, withFiles } from '../../runtime/host/index.ts'
import { openPluginData } from '../../runtime/store/plugin-data/index.ts'
import { tempFolder } from '../../runtime/testing/index.ts'
import { LATER_HOSTS } from './table.ts'

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

const besideDsh = createRequire(createRequire(import.meta.url).resolve('@deepseek-ai/dsh/package.json'))

async function service(short) {
  const name = `@deepseek-ai/${short}`
  const isOfLaterHost = Object.values(LATER_HOSTS[inject('host')] ?? {}).some((names) => names.includes(short))
  return (await import(isOfLaterHost ? name : pathToFileURL(besideDsh.resolve(name)).href)).default
}

const pluginThat = (load) => ({
  inject: ['tools'],
  apply: (ctx, config) => startPlugin(ctx, config, { name: 'probe', settings: {}, openData: openPluginData, load }),
})

test('a skill is listed and read, also one saved as UTF-16, and goes with its plugin', async () => {
  using folder = tempFolder({ 'SKILL.md': Buffer.from('\uFEFF---\r\nname: tidy\r\n---\r\n整理。', 'utf16le') })
  await using pipeline = await Pipeline.start()
  await pipeline.load(await service('dsh-skill'))
  const invocation = { modelInvocable: true, userInvocable: true }
  const skill = { name: 'tidy', description: 'Tidies.', invocation, file: pathToFileURL(join(folder.path, 'SKILL.md')) }
  const unload = await pipeline.load(pluginThat((ctx) => addSkills(ctx, [skill])))
  const { skills } = pipeline.ctx
  await expect.poll(() => skills.list()).toMatchObject([{ name: 'tidy', description: 'Tidies.' }])
  expect(await skills.get('tidy')).toMatchObject({ content: '整理。', resourceBase: { path: folder.path } })
  await unload()
  expect(await skills.list()).toEqual([])
})

test("a slash command gets its input and the agent's workspace, and its failure is shown", async () => {
  using folder = tempFolder()
  await using pipeline = await Pipeline.start({ workspace: folder.path })
  await pipeline.load(await service('dsh-commands'))
  const run = async (input, { workspace }) => (input ? `${input} in ${workspace}` : Promise.reject(new Error('What?')))
  await pipeline.load(pluginThat((ctx) => addCommands(ctx, [{ name: 'where', description: 'Says.', hint: 'x', run }])))
  const agent = await pipeline.agent(folder.path)
  const type = async (line) => (await pipeline.ctx.commands.execute(agent, line, [], AbortSignal.any([])))?.result
  await expect.poll(() => type('/where  tea ')).toEqual({ kind: 'success', text: `tea in ${folder.path}` })
  expect(await type('/where')).toEqual({ kind: 'error', text: 'What?' })
})

test.each([
  [['text', 'image'], /^Done\.\n\[Image saved at .*dot\.png \(70 bytes\)\.]$/, ['text', 'image']],
  [['text'], /the current model takes no images/, ['text']],
])('a model that takes %j gets an image accordingly', async (inputModalities, text, blockTypes) => {
  using folder = tempFolder()
  await using pipeline = await Pipeline.start({ workspace: folder.path })
  await pipeline.load(Models)
  await pipeline.load(await service('dsh-attachment-local'))
  class Adapter extends LlmAdapter {
    resolveModel = async (provider, id) => ({ provider, id, name: id, inputModalities })
  }
  pipeline.ctx.llm.registerAdapter(['scripted'], new Adapter())
  Object.assign(await pipeline.agent(folder.path), { options: { provider: 'scripted', model: 'one' } })
  const run = () => withFiles('Done.', [{ name: 'dot.png', data: Buffer.from(PNG, 'base64') }])
  const tool = { name: 'draw', description: 'Draws.', operation: { run } }
  await pipeline.load(pluginThat((ctx, config) => registerTools(ctx, config, [tool])))
  const blocks = []
  pipeline.ctx.on('tools/result', (_exec, { content }) => void blocks.push(...content))
  expect((await pipeline.call('draw', {})).text).toMatch(text)
  expect(blocks.map(({ type }) => type)).toEqual(blockTypes)
})
