// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_show')?.description).toBe("Show a commit's message and changed files (a merge against its first parent), or a file as it was at a commit.")
})

test('gives a commit with its patch', async () => {
  const outcome = await runGitExample(plugin, 'git_show', {
    arguments: { patch: true },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }, { message: 'Change a', files: { 'a.txt': 'two\n' } }],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('-one\n+two')
})

test('gives a file at a revision', async () => {
  const outcome = await runGitExample(plugin, 'git_show', {
    arguments: { rev: 'HEAD~1', path: 'a.txt' },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }, { message: 'Change a', files: { 'a.txt': 'two\n' } }],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('1 line:\none')
})
