// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_restore')?.description).toBe('Bring back deleted files or older versions, or take one side of a conflict. Overwriting uncommitted edits is destructive.')
})

test('brings back a deleted file', async () => {
  const outcome = await runGitExample(plugin, 'git_restore', {
    arguments: { paths: ['a.txt'] },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
    setup: [['rm', 'a.txt']],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('Restored 1 file:\na.txt')
})

test('does not discard an edit by default', async () => {
  const outcome = await runGitExample(plugin, 'git_restore', {
    arguments: { paths: ['a.txt'] },
    files: { 'a.txt': 'two\n' },
    error: 'rule restore-discard',
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
  })
  expect(outcome.error).toContain('rule restore-discard')
})
