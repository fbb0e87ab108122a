// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_remote')?.description).toBe('List remotes and their URLs.')
})

test('masks a password', async () => {
  const outcome = await runGitExample(plugin, 'git_remote', { arguments: {}, setup: [['remote', 'set-url', 'origin', 'https://ada:hunter2@example.com/a.git']] })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('origin https://ada:***@example.com/a.git')
})
