// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import { withStandIns } from '@dsh-kit/runtime/testing'
import * as built from '../lib/index.js'

const plugin = withStandIns(built)

const tools = [
  'git_status',
  'git_diff',
  'git_log',
  'git_show',
  'git_blame',
  'git_branch',
  'git_remote',
  'git_stage',
  'git_unstage',
  'git_commit',
  'git_stash',
  'git_checkout',
  'git_restore',
  'git_merge',
  'git_revert',
  'git_cherry_pick',
  'git_tag',
  'git_worktree',
  'git_fetch',
  'git_pull',
  'git_push',
  'git_undo',
]

test.each([
  ['all of its tools', {}, tools],
  ['only the tools that its config lists', { tools: tools.slice(0, 1) }, tools.slice(0, 1)],
])('registers %s while it is loaded', async (_title, config, expected) => {
  await using pipeline = await Pipeline.start()
  const registered = () => tools.filter((name) => pipeline.ctx.tools.get(name))
  const unload = await pipeline.load(plugin, config)
  expect(registered()).toEqual(expected)
  await unload()
  expect(registered()).toEqual([])
})
