// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_branch')?.description).toBe('List branches, with how far each is ahead of and behind its upstream, or delete one.')
})

test('compares with the upstream', async () => {
  const outcome = await runGitExample(plugin, 'git_branch', {
    arguments: {},
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }, { message: 'Change a', files: { 'a.txt': 'two\n' } }],
    setup: [['push', '-u', 'origin', 'main'], ['reset', '--hard', 'HEAD~1']],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('* main [origin/main: behind 1]')
})

test('deletes a merged branch', async () => {
  const outcome = await runGitExample(plugin, 'git_branch', {
    arguments: { delete: 'done' },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
    setup: [['branch', 'done']],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('Deleted the branch done')
})
