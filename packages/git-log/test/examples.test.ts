// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_log')?.description).toBe('List commits, newest first.')
})

test('says how to get older commits', async () => {
  const outcome = await runGitExample(plugin, 'git_log', {
    arguments: { maxCount: 1 },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }, { message: 'Change a', files: { 'a.txt': 'two\n' } }],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('Ada: Change a\n[More commits follow. Pass skip 1.]')
})
