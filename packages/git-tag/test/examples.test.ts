// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_tag')?.description).toBe('List, create or delete local tags. delete is destructive.')
})

test('creates a tag', async () => {
  const outcome = await runGitExample(plugin, 'git_tag', {
    arguments: { action: 'create', name: 'v1.0', message: 'First release' },
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.text).toContain('Tagged HEAD as v1.0.')
})

test('does not delete by default', async () => {
  const outcome = await runGitExample(plugin, 'git_tag', {
    arguments: { action: 'delete', name: 'v1.0' },
    error: 'rule tag-delete',
    commits: [{ message: 'Add a', files: { 'a.txt': 'one\n' } }],
    setup: [['tag', 'v1.0']],
  })
  expect(outcome.error).toContain('rule tag-delete')
})
