// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, tempFolder } from '@dsh-kit/runtime/testing'
import { expect, test, vi } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tools while it is loaded', async () => {
  using home = tempFolder()
  vi.stubEnv('DSH_HOME', home.path)
  await using pipeline = await Pipeline.start()
  const tools = ['custom_tool_create', 'custom_tool_remove', 'custom_tools_list']
  const registered = () => tools.filter((name) => pipeline.ctx.tools.get(name))
  const unload = await pipeline.load(plugin)
  expect(registered()).toEqual(tools)
  await unload()
  expect(registered()).toEqual([])
})
