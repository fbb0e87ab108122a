import { existsSync, globSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, expect } from 'vitest'
import { writeFiles } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { applyPlan } from '../plan/apply.ts'
import { planNewPackage } from '../plan/package-plan.ts'
import { planSync } from '../plan/sync-plan.ts'
import { withItem, withWord } from '../spec/edit.ts'
import { edit, editJson, snapshot } from '../test/folders.ts'
import { generate, killedAtEachStep } from '../test/killed.ts'

const IN_STEP = { changes: [], keptEdits: [] }

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  workspace: async ({}, use) => {
    using workspace = scratchWorkspace({
      '.changeset/both.md': '---\r\n"@scratch/old-one": patch\r\n"@scratch/two": patch\r\n---\r\n\r\nBoth.\r\n',
    })
    for (const [folder, keys] of [
      ['old-one', { kind: 'function' }],
      ['two', { kind: 'function' }],
      ['all', { kind: 'bundle', members: ['old-one', 'two'] }],
      ['top', { kind: 'bundle', members: ['all'] }],
    ]) {
      const spec = { name: folder.replace('-', '_'), description: 'A package.', ...keys }
      applyPlan(workspace.root, await planNewPackage(workspace, { folder, spec }))
    }
    writeFiles(workspace.root, { 'packages/old-one/src/mine.ts': '// mine' })
    await use(workspace)
  },
})
const mentions = (files, pattern) =>
  Object.keys(files).filter((path) => !path.startsWith('.dsh-kit-removed') && pattern.test(path + files[path]))
const markReleased = (root, folder) => editJson(root, `packages/${folder}/package.json`, { version: '1.2.0' })

test('an unreleased package takes its new name everywhere', async ({ workspace }) => {
  const before = snapshot(workspace.root)
  expect((await workspace.kit('generate', 'rename', 'old-one', 'fresh', '--dry-run')).stdout).toContain(
    'old-one -> packages/fresh',
  )
  expect((await workspace.kit('generate', 'rename', 'old-one', 'two')).stderr).toContain('already exists')
  expect(snapshot(workspace.root)).toEqual(before)

  expect(await workspace.kit('generate', 'rename', 'old_one', 'fresh', '--no-install')).toMatchObject({ exitCode: 0 })
  const files = snapshot(workspace.root)
  expect(mentions(files, /old[-_]one/)).toEqual([])
  expect(files['packages/fresh/src/mine.ts']).toBe('// mine')
  expect(files['.changeset/both.md']).toMatch(/@scratch\/two.*@scratch\/fresh.*Both/s)
  expect(await planSync(workspace)).toEqual(IN_STEP)
})

test('a released package keeps its row id and version, and gets a changeset', async ({ workspace }) => {
  markReleased(workspace.root, 'old-one')
  writeFiles(workspace.root, { '.changeset/released.json': '{"@scratch/old-one":{"version":"1.2.0"}}' })
  await workspace.kit('generate', 'rename', '@scratch/old-one', 'fresh', '--no-install')
  const files = snapshot(workspace.root)
  expect(files['packages/fresh/cordis.patch.yml']).toMatch(/id: scratch-old-one\s+name: .@scratch\/fresh/)
  expect(files['packages/fresh/package.json']).toContain('1.2.0')
  expect(files['.changeset/rename-fresh.md']).toContain('Renamed from @scratch/old-one')
  expect(Object.keys(JSON.parse(files['.changeset/released.json']))).toEqual(['@scratch/fresh'])
  expect(await planSync(workspace)).toEqual(IN_STEP)
})

test('a package with an npm name of its own is found by it, and keeps it', async ({ workspace }) => {
  edit(workspace.root, 'packages/two/tool.yml', (text) => `${text}package: dsh-second\n`)
  applyPlan(workspace.root, await planSync(workspace))
  await workspace.kit('generate', 'rename', 'dsh-second', 'deux', '--no-install')
  expect(JSON.parse(snapshot(workspace.root)['packages/deux/package.json']).name).toBe('dsh-second')
})

test('removing a package, even a broken one, cleans up after it and loses no file', async ({ workspace }) => {
  markReleased(workspace.root, 'all')
  writeFiles(workspace.root, { 'packages/old-one/tool.yml': 'kind: [' })
  expect(await workspace.kit('generate', 'remove', 'old-one', '--no-install')).toMatchObject({ exitCode: 0 })
  const files = snapshot(workspace.root)
  expect(mentions(files, /old[-_]one/)).toEqual(['.changeset/remove-old-one.md'])
  expect(files['.changeset/remove-old-one.md']).toMatch(/@scratch\/all.: major/)
  expect(globSync(join(workspace.root, '.dsh-kit-removed/old-one-*/src/mine.ts'))).toHaveLength(1)
  expect(await planSync(workspace)).toEqual(IN_STEP)
})

test.for([
  [['remove', 'old-one'], (dir) => rmSync(dir, { recursive: true })],
  [['rename', 'old-one', 'fresh'], (dir) => renameSync(dir, join(dir, '../fresh'))],
])('%j finishes what was begun by hand', async ([args, byHand], { workspace }) => {
  byHand(join(workspace.root, 'packages/old-one'))
  expect(await workspace.kit('generate', ...args, '--no-install')).toMatchObject({ exitCode: 0, stderr: '' })
  expect(mentions(snapshot(workspace.root), /old[-_]one/)).toEqual([])
  expect(await planSync(workspace)).toEqual(IN_STEP)
})

test.for([[['rename', 'old-one', 'fresh']], [['remove', 'old-one']]])(
  '%j survives a kill at any step',
  async ([args], { workspace }) => {
    const sources = (root) => Object.entries(snapshot(root)).map(([path, text]) => [path.replace(/-\d{13}/, ''), text])
    for await (const root of killedAtEachStep(workspace.root, ['generate', ...args, '--no-install'])) {
      await generate(...args, '--no-install')
      expect(sources(root)).toEqual(sources(workspace.root))
    }
    expect(existsSync(join(workspace.root, 'packages/old-one'))).toBe(false)
  },
)

test.for([
  ['members: [a, "b"] # both\nx: 1\n', 'members: [a] # both\nx: 1\n'],
  ['Members:\r\n  - a # first\r\n  - b # second\r\nx: 1\r\n', 'Members:\r\n  - a # first\r\nx: 1\r\n'],
  ['members:\n- b\nx: 1\n', 'members: []\nx: 1\n'],
])('a member leaves %j without disturbing the rest', ([text, expected]) => {
  expect(withItem(text, 'members', 'b', undefined)).toBe(expected)
})

test('a new key gets a line of its own', () => {
  expect(withWord('name: a # mine\r\nx: 1', 'id', 'b')).toBe('name: a # mine\r\nid: b\r\nx: 1')
  expect(withWord('x: 1\nname: a', 'id', 'b')).toBe('x: 1\nname: a\nid: b\n')
})
