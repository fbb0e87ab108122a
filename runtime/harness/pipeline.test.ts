import { expect, test } from 'vitest'
import { tempFolder } from './folder.ts'
import { Pipeline } from './pipeline.ts'

const tool = (name, execute) => ({
  name,
  description: 'A probe.',
  parameters: { type: 'object' },
  output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
  execute,
})

test('each workspace has an agent, which is announced and can be given tools of its own', async () => {
  using here = tempFolder()
  using there = tempFolder()
  await using pipeline = await Pipeline.start({ workspace: here.path })
  pipeline.ctx.on('agent/created', ({ agent }) => {
    agent.ctx.tools.register(tool('where', async () => agent.session.header.cwd))
  })
  expect((await pipeline.call('where', {}, { workspace: there.path })).text).toBe(there.path)
  expect((await pipeline.call('where', {})).error).toContain('unknown tool')
  expect(pipeline.ctx.agents.list().map(({ session }) => session.header.cwd)).toEqual([here.path, there.path])
})

test('argument text is parsed for the tool, and recorded as written', async () => {
  await using pipeline = await Pipeline.start({ workspace: import.meta.dirname })
  const recorded = []
  pipeline.ctx.on('session/event', (_session, { type, data }) => type === 'tool/call' && recorded.push(data.arguments))
  pipeline.ctx.tools.register(tool('echo', async (args) => JSON.stringify(args)))
  expect((await pipeline.call('echo', '{ "n": 1.0 }')).text).toBe('{"n":1}')
  expect((await pipeline.call('echo', '{"n":')).text).toBe('"{\\"n\\":"')
  expect(recorded).toEqual(['{ "n": 1.0 }', '{"n":'])
})

test.each([
  ['workspace-write', 'allowed-once'],
  ['danger-full-access', 'rejected'],
])("in %s mode, the host's approval service answers a yes with %s", async (mode, outcome) => {
  await using pipeline = await Pipeline.start({ workspace: import.meta.dirname, mode, approve: () => 'allowed-once' })
  const ask = (_args, { agent }) => pipeline.ctx.approval.request({ agent, toolName: 'ask', reason: 'May I?' })
  pipeline.ctx.tools.register(tool('ask', ask))
  expect((await pipeline.call('ask', {})).text).toBe(outcome)
})
