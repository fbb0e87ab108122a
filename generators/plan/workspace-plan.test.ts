import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, expect } from 'vitest'
import { tempFolder, writeFiles } from '../../runtime/testing/index.ts'
import { edit, editJson, snapshot } from '../test/folders.ts'
import { findWorkspace } from '../workspace.ts'
import { applyPlan } from './apply.ts'
import { digest } from './owned-files.ts'
import { planRootFiles, planWorkspace } from './workspace-plan.ts'

const WORKFLOW = '.github/workflows/ci.yml'
const IN_STEP = { changes: [], keptEdits: [] }

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  root: async ({}, use) => {
    using folder = tempFolder()
    applyPlan(folder.path, planWorkspace('@acme', { file: 'kit.tgz', content: new Uint8Array(1) }))
    await use(folder.path)
  },
})
function sync(root, force = false) {
  const plan = planRootFiles(findWorkspace(root), force)
  applyPlan(root, plan)
  return plan
}

test('a new workspace is in step, also when saved with CRLF and byte order marks', ({ root }) => {
  expect(sync(root)).toEqual(IN_STEP)
  for (const path of Object.keys(snapshot(root))) edit(root, path, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)
  expect(sync(root)).toEqual(IN_STEP)
})

test('what an earlier kit wrote is brought up to date', ({ root }) => {
  const current = snapshot(root)
  writeFiles(root, { [WORKFLOW]: 'earlier', 'AGENTS.md': 'earlier' })
  edit(root, 'package.json', (text) => text.replace('dsh-kit dev', 'earlier'))
  edit(root, 'pnpm-workspace.yaml', (text) => text.replace('3.18.1', 'earlier'))
  editJson(root, '.emitted.json', {
    [WORKFLOW]: digest('earlier'),
    'AGENTS.md#starter': digest('earlier'),
    'package.json#scripts.dev': digest('"earlier"'),
    'pnpm-workspace.yaml#overrides.@deepseek-ai/schemastery': digest('"earlier"'),
  })
  sync(root)
  expect(snapshot(root)).toEqual(current)
})

test('a workspace from before the ledger gains what it lacks', ({ root }) => {
  for (const path of ['.emitted.json', 'plopfile.ts']) rmSync(join(root, path))
  editJson(root, 'package.json', { scripts: { test: 'mine' } })
  sync(root)
  expect(snapshot(root)['plopfile.ts']).toContain('dsh-kit/plop')
  expect(JSON.parse(snapshot(root)['package.json']).scripts).toMatchObject({ test: 'mine', use: 'dsh-kit use' })
  expect(sync(root)).toEqual(IN_STEP)
})

test("the author's starters and entries stay as they are, even with --force", ({ root }) => {
  writeFiles(root, { 'plopfile.ts': '// mine' })
  rmSync(join(root, 'AGENTS.md'))
  edit(root, 'package.json', (text) => text.replace('dsh-kit test', 'mine'))
  expect(sync(root, true)).toEqual(IN_STEP)
})

test('a hand edit of an emitted file is reported until it is forced or owned', ({ root }) => {
  writeFiles(root, { [WORKFLOW]: 'mine', '.ci/run': 'mine' })
  expect(sync(root).keptEdits).toEqual(['.ci/run', WORKFLOW])
  editJson(root, 'package.json', { dshKit: { scope: '@acme', ownFiles: [WORKFLOW] } })
  sync(root, true)
  expect(snapshot(root)).toMatchObject({ [WORKFLOW]: 'mine', '.ci/run': expect.stringContaining('sync --check') })
  expect(sync(root)).toEqual(IN_STEP)
})
