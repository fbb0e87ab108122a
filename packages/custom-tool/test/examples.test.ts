// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import { withStandIns } from '@dsh-kit/runtime/testing'
import * as built from '../lib/index.js'

const plugin = withStandIns(built)

test('registers its tools while it is loaded', async () => {
  await using pipeline = await Pipeline.start()
  const tools = ['custom_tool_create', 'custom_tool_remove', 'custom_tools_list']
  const registered = () => tools.filter((name) => pipeline.ctx.tools.get(name))
  const unload = await pipeline.load(plugin)
  expect(registered()).toEqual(tools)
  await unload()
  expect(registered()).toEqual([])
})
