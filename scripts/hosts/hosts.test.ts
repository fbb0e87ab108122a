import ToolRuntime from '@deepseek-ai/dsh-tools'
import tools from '@deepseek-ai/dsh-tools/package.json' with { type: 'json' }
import { expect, inject, test } from 'vitest'
import * as plugin from '../../packages/json/lib/index.js'
import { Pipeline } from '../../runtime/harness/pipeline.ts'
import { TESTED_HOSTS } from './table.ts'

test('the pipeline and a built plugin both have the packages of the host under test', async () => {
  expect(tools.version).toContain(inject('host') ?? TESTED_HOSTS[0])
  await using pipeline = await Pipeline.start()
  expect(pipeline.ctx.tools).toBeInstanceOf(ToolRuntime)
  await pipeline.load(plugin)
  // The host keeps the code only of an error that is an instance of its own copy of HarnessError.
  expect(await pipeline.call('json', { input: '{' })).toMatchObject({ code: expect.stringMatching(/^[A-Z_]+$/) })
})

test("a built plugin reads a long number as the model wrote it, from this host's session", async () => {
  await using pipeline = await Pipeline.start({ workspace: import.meta.dirname })
  await pipeline.load(plugin)
  const { text } = await pipeline.call('json', '{"input":{"id":1234567890123456789},"query":"id"}')
  expect(text).toBe('1234567890123456789')
})
