// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_commit')?.description).toBe('Commit the staged changes, or finish a merge, revert or cherry-pick. Stage with git_stage first.')
})

test('commits what is staged', async () => {
  const outcome = await runGitExample(plugin, 'git_commit', {
    arguments: { message: 'Change a' },
    files: { 'a.txt': 'two\n' },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
    setup: [['add', 'a.txt']],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('on main: Change a\n1 file, +1 -1')
})

test('rewords a commit that is not pushed', async () => {
  const outcome = await runGitExample(plugin, 'git_commit', {
    arguments: { message: 'Reworded', amend: true },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('on main: Reworded')
})

test('does not amend a pushed commit by default', async () => {
  const outcome = await runGitExample(plugin, 'git_commit', {
    arguments: { message: 'Reworded', amend: true },
    error: 'rule commit-amend',
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
    setup: [['push', 'origin', 'main']],
  })
  expect(outcome.error).toContain('rule commit-amend')
})
