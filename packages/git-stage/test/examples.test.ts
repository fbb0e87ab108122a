// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runGitExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('git_stage')?.description).toBe('Stage changes for the next commit, or mark conflicts resolved. Give paths, all or update.')
})

test('takes a file name literally', async () => {
  const outcome = await runGitExample(plugin, 'git_stage', { arguments: { paths: ['app/[id].tsx'] }, files: { 'app/[id].tsx': 'x', 'app/i.tsx': 'y' } })
  expect(outcome.error).toBeUndefined()
  expect(outcome.value).toEqual({ repoDir: '/repo', mode: 'paths', paths: ['app/[id].tsx'], total: 1 })
})
