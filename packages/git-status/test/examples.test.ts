// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_status')?.description).toBe('Show the branch, its upstream, any open merge or rebase, and staged, unstaged, untracked and conflicted files.')
})

test('lists a rename with both names', async () => {
  const outcome = await runGitExample(plugin, 'git_status', {
    arguments: {},
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
    setup: [['mv', 'a.txt', 'b.txt']],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('renamed a.txt -> b.txt')
})
