import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { applyPlan } from '../plan/apply.ts'
import { planSync } from '../plan/sync-plan.ts'
import { edit, snapshot } from '../test/folders.ts'

const SPEC = 'formatVersion: 1\nkind: function\nname: word_count\ndescription: Counts.\n'

test('dsh finds the title and description in both languages, and an icon, through the exports', async () => {
  using workspace = scratchWorkspace({ 'packages/a/tool.yml': `${SPEC}locale: {ZH: {title: 字数}}` })
  applyPlan(workspace.root, await planSync(workspace))
  const require = createRequire(join(workspace.root, 'packages/a/package.json'))
  expect(require('@scratch/a/locale/en.json')).toEqual({ meta: { title: 'Word count', description: 'Counts.' } })
  expect(require('@scratch/a/locale/zh.json')).toEqual({ meta: { title: '字数', description: 'Counts.' } })
  expect(readFileSync(require.resolve('@scratch/a/icon'), 'utf8')).toMatch(/^<svg/)
})

test("the author's icon replaces the default one, and a large one is refused", async () => {
  using workspace = scratchWorkspace({ 'packages/a/tool.yml': SPEC, 'packages/a/art/icon.png': 'png' })
  const dir = join(workspace.root, 'packages/a')
  applyPlan(workspace.root, await planSync(workspace))
  edit(dir, 'tool.yml', (text) => `${text}icon: .\\art\\icon.png`)
  applyPlan(workspace.root, await planSync(workspace))
  const files = snapshot(dir)
  expect(JSON.parse(files['package.json'])).toMatchObject({
    icon: './art/icon.png',
    exports: { './icon': './art/icon.png' },
    files: ['lib', 'cordis.patch.yml', 'locale', 'CHANGELOG.md', 'art/icon.png'],
  })
  expect(Object.keys(files)).not.toContain('default-icon.svg')

  edit(dir, 'art/icon.png', () => 'x'.repeat(300_000))
  await expect(planSync(workspace)).rejects.toThrow('5:1: icon is over 256 KiB')
})
