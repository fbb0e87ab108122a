// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { runGateExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('lets other commands through', async () => {
  const outcome = await runGateExample(plugin, { command: ':', tool: 'bash' })
  expect(outcome.text).toBe('ran')
})

test('blocks: git reset --hard', async () => {
  const outcome = await runGateExample(plugin, { command: 'git reset --hard', tool: 'bash' })
  expect(outcome.error).toContain('Rule reset-hard matched')
})

test('blocks: git checkout src/app.ts', async () => {
  const outcome = await runGateExample(plugin, { command: 'git checkout src/app.ts', tool: 'bash' })
  expect(outcome.error).toContain('Rule checkout-discard matched')
})

test('blocks: git branch --merged | xargs git branch -d', async () => {
  const outcome = await runGateExample(plugin, { command: 'git branch --merged | xargs git branch -d', tool: 'bash' })
  expect(outcome.error).toContain('Rule branch-delete-merged matched')
})

test("blocks: git -c alias.up='push -f' up", async () => {
  const outcome = await runGateExample(plugin, { command: "git -c alias.up='push -f' up", tool: 'bash' })
  expect(outcome.error).toContain('Rule push-force matched')
})

test('blocks: & git.exe clean -fd', async () => {
  const outcome = await runGateExample(plugin, { command: '& git.exe clean -fd', tool: 'pwsh' })
  expect(outcome.error).toContain('Rule clean-force matched')
})

test('passes: git commit -m "Explain why git push --force is banned"', async () => {
  const outcome = await runGateExample(plugin, { command: 'git commit -m "Explain why git push --force is banned"', tool: 'bash' })
  expect(outcome.text).toBe('ran')
})

test('passes: git clean -fd --dry-run', async () => {
  const outcome = await runGateExample(plugin, { command: 'git clean -fd --dry-run', tool: 'bash' })
  expect(outcome.text).toBe('ran')
})

test('passes: git restore --staged .', async () => {
  const outcome = await runGateExample(plugin, { command: 'git restore --staged .', tool: 'bash' })
  expect(outcome.text).toBe('ran')
})

test('passes: git commit --amend --no-edit', async () => {
  const outcome = await runGateExample(plugin, { command: 'git commit --amend --no-edit', tool: 'bash', config: { rules: { 'commit-amend': 'allow' } } })
  expect(outcome.text).toBe('ran')
})

test('blocks: terraform destroy', async () => {
  const outcome = await runGateExample(plugin, {
    command: 'terraform destroy',
    tool: 'bash',
    config: { extraDestructivePatterns: ['terraform\\s+destroy'] },
  })
  expect(outcome.error).toContain('Rule extra-1 matched')
})
