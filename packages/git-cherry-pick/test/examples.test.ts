// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_cherry_pick')?.description).toBe('Copy a commit onto the current branch. After conflicts: resolve, git_stage, git_commit.')
})

test('copies a commit from another branch', async () => {
  const outcome = await runGitExample(plugin, 'git_cherry_pick', {
    arguments: { rev: 'main' },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }, { message: 'Change a', files: { 'a.txt': 'two\n' } }],
    setup: [['checkout', '-b', 'old', 'HEAD~1']],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('Change a')
})
