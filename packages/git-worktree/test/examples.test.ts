// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_worktree')?.description).toBe('List, add or remove worktrees: extra checkouts of the repository in other folders.')
})

test('adds one on a new branch', async () => {
  const outcome = await runGitExample(plugin, 'git_worktree', {
    arguments: { action: 'add', path: 'trees/fix', branch: 'fix', create: true },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('Pass it as repoDir to work there.')
})
