// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_diff')?.description).toBe('Show changed files with line counts, or their patch. By default: unstaged changes to tracked files.')
})

test('gives the patch', async () => {
  const outcome = await runGitExample(plugin, 'git_diff', {
    arguments: { patch: true },
    files: { 'a.txt': 'two\n' },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('-one\n+two')
})

test('refuses an option as the revision', async () => {
  const outcome = await runGitExample(plugin, 'git_diff', {
    arguments: { rev: '--output=a.txt' },
    error: 'is not a revision',
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
  })
  expect(outcome.error).toContain('is not a revision')
})
