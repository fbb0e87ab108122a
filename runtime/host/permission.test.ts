import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { OUTSIDE_TMP, Pipeline, tempFolder } from '../testing/index.ts'
import { confine, runProcess } from './index.ts'

test.each([
  ['read-only', false, false],
  ['workspace-write', true, false],
  ['danger-full-access', true, true],
])('in %s mode a confined process writes inside: %s, outside: %s', async (mode, inside, outside) => {
  using workspace = tempFolder({}, OUTSIDE_TMP)
  using elsewhere = tempFolder({}, OUTSIDE_TMP)
  await using pipeline = await Pipeline.start({ mode })
  const exec = { agent: await pipeline.agent(workspace.path) }
  const files = [join(workspace.path, 'a'), join(elsewhere.path, 'b')]
  const touch = `for (const file of process.argv.slice(1)) require('fs').writeFile(file, '', () => {})`
  const argv = await confine({ ctx: pipeline.ctx, exec }, [process.execPath, '-e', touch, ...files])
  await runProcess({ argv, cwd: workspace.path, env: process.env, signal: new AbortController().signal })
  expect(files.map((file) => existsSync(file))).toEqual([inside, outside])
})

test('a mode that nothing can enforce runs nothing', async () => {
  await using pipeline = await Pipeline.start()
  await expect(
    confine({ ctx: pipeline.ctx, exec: {} }, ['touch'], { mode: 'read-only', workspaceRoot: '/' }),
  ).rejects.toThrow('touch was not run')
})

test('a confined program is looked up before the sandbox wraps it', async () => {
  using workspace = tempFolder()
  await using pipeline = await Pipeline.start({ mode: 'workspace-write' })
  const exec = { agent: await pipeline.agent(workspace.path) }
  const confined = async () => confine({ ctx: pipeline.ctx, exec }, ['no-such-program'])
  await expect(confined()).rejects.toMatchObject({ code: 'PROGRAM_NOT_FOUND' })
})
