// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_fetch')?.description).toBe('Download new commits from a remote. Local branches and files stay as they are.')
})

test('names what is new', async () => {
  const outcome = await runGitExample(plugin, 'git_fetch', {
    arguments: {},
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
    setup: [['push', 'origin', 'main'], ['branch', '-dr', 'origin/main']],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('-> origin/main')
})
