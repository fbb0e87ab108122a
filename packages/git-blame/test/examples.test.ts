// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_blame')?.description).toBe('Show which commit last changed each line of a file.')
})

test("names each line's commit", async () => {
  const outcome = await runGitExample(plugin, 'git_blame', {
    arguments: { path: 'a.txt' },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }, { message: 'Change a', files: { 'a.txt': 'two\n' } }],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('Ada: Change a\n 1\ttwo')
})
