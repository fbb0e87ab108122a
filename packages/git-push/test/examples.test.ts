// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_push')?.description).toBe('Push one branch or tag to the same name on a remote. By default: the current branch.')
})

test('pushes the current branch', async () => {
  const outcome = await runGitExample(plugin, 'git_push', { arguments: {}, commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }] })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('Updated refs/heads/main on origin.')
})

test('does not force by default', async () => {
  const outcome = await runGitExample(plugin, 'git_push', {
    arguments: { force: true },
    error: 'rule push-force',
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
  })
  expect(outcome.error).toContain('rule push-force')
})
