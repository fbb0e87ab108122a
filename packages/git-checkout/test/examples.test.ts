// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_checkout')?.description).toBe('Switch to a branch, or detach at a commit or tag. Never discards changes. For files, use git_restore.')
})

test('creates a branch', async () => {
  const outcome = await runGitExample(plugin, 'git_checkout', { arguments: { branch: 'fix', create: true }, commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }] })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain("Switched to a new branch 'fix'")
})

test('does not take a file for a branch', async () => {
  const outcome = await runGitExample(plugin, 'git_checkout', {
    arguments: { branch: 'a.txt' },
    files: { 'a.txt': 'two\n' },
    error: 'invalid reference',
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
  })
  expect(outcome.error).toContain('invalid reference')
})
