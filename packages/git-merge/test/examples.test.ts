// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_merge')?.description).toBe('Merge a branch or commit into the current branch. After conflicts: resolve, git_stage, git_commit.')
})

test('fast-forwards', async () => {
  const outcome = await runGitExample(plugin, 'git_merge', {
    arguments: { branch: 'main' },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }, { message: 'Change a', files: { 'a.txt': 'two\n' } }],
    setup: [['checkout', '-b', 'old', 'HEAD~1']],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('Fast-forward')
})
