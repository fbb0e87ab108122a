// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_unstage')?.description).toBe('Take changes out of the next commit, keeping the files as they are. Give paths or all.')
})

test('unstages a file', async () => {
  const outcome = await runGitExample(plugin, 'git_unstage', {
    arguments: { paths: ['a.txt'] },
    files: { 'a.txt': 'two\n' },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
    setup: [['add', 'a.txt']],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.value).toEqual({ repoDir: '/repo', paths: ['a.txt'], total: 1 })
})
