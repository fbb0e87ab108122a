// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_undo')?.description).toBe('Undo the last git change made by a tool or in the shell, restoring lost files, index, branches and stashes. Keeps later edits. Not pushes.')
})

test('lists nothing before the first change', async () => {
  const outcome = await runGitExample(plugin, 'git_undo', { arguments: { list: true }, commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }] })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('No change is saved')
})
