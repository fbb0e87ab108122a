// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_revert')?.description).toBe('Undo a commit by making a new one. After conflicts: resolve, git_stage, git_commit.')
})

test('undoes the last commit', async () => {
  const outcome = await runGitExample(plugin, 'git_revert', {
    arguments: { rev: 'HEAD' },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }, { message: 'Change a', files: { 'a.txt': 'two\n' } }],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('Revert "Change a"')
})
