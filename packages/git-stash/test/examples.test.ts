// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_stash')?.description).toBe('Set uncommitted changes aside (push), bring them back (pop), list the stashes, or drop one (destructive unless it was applied).')
})

test('sets an edit aside', async () => {
  const outcome = await runGitExample(plugin, 'git_stash', {
    arguments: { action: 'push', message: 'later' },
    files: { 'a.txt': 'two\n' },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('On main: later')
})
