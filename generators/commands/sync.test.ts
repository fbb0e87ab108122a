import { hash } from 'node:crypto'
import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, expect } from 'vitest'
import { writeFiles } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { applyPlan } from '../plan/apply.ts'
import { edit, editJson, snapshot } from '../test/folders.ts'

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  workspace: async ({}, use) => {
    using workspace = scratchWorkspace()
    await workspace.kit('generate', 'tool', 'greet', '--description', 'Old words', '--no-install')
    await use(workspace)
  },
  dir: ({ workspace }, use) => use(join(workspace.root, 'packages/greet')),
})
const reword = (dir) => edit(dir, 'tool.yml', (text) => text.replace('Old words', 'New words'))

test("a changed spec is drift until sync, which keeps all that is the author's", async ({ workspace, dir }) => {
  expect(await workspace.kit('generate', 'sync', '--check')).toMatchObject({ exitCode: 0 })
  reword(dir)
  writeFiles(dir, { 'src/handler.ts': '// mine', 'test/more.test.ts': '// mine too' })
  editJson(dir, 'package.json', { version: '1.2.3', dependencies: { ms: '^2.0.0' }, author: 'me', type: 'commonjs' })
  const before = snapshot(dir)

  expect(await workspace.kit('generate', 'sync', '--check')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('src/index.ts'),
  })
  expect((await workspace.kit('generate', 'sync', '--dry-run')).stdout).toContain('update  packages/greet/README.md')
  expect(snapshot(dir)).toEqual(before)

  await workspace.kit('generate', 'sync')
  const after = snapshot(dir)
  expect(after['src/index.ts']).toContain('New words')
  expect(after).toMatchObject({
    'tool.yml': before['tool.yml'],
    'src/handler.ts': '// mine',
    'test/more.test.ts': '// mine too',
  })
  expect(JSON.parse(after['package.json'])).toMatchObject({
    version: '1.2.3',
    dependencies: { ms: '^2.0.0' },
    author: 'me',
    type: 'module',
  })
  expect(await workspace.kit('generate', 'sync', '--check')).toMatchObject({ exitCode: 0 })
})

test('a hand edit is reported and kept until --force', async ({ workspace, dir }) => {
  edit(dir, 'README.md', (text) => text.replace('A plugin for', 'My note'))
  reword(dir)
  for (let round = 0; round < 2; round++) {
    expect((await workspace.kit('generate', 'sync')).stdout).toContain('packages/greet/README.md (edited by hand)')
    expect(snapshot(dir)['README.md']).toContain('My note')
  }
  expect(await workspace.kit('generate', 'sync', '--check')).toMatchObject({ exitCode: 1 })
  await workspace.kit('generate', 'sync', '--force')
  expect(snapshot(dir)['README.md']).not.toContain('My note')
})

test('deleted files come back byte for byte', async ({ workspace, dir }) => {
  const before = snapshot(dir)
  for (const name of ['src', 'test', 'README.md', 'cordis.patch.yml', '.emitted.json'])
    rmSync(join(dir, name), { recursive: true })
  await workspace.kit('generate', 'sync')
  expect(snapshot(dir)).toEqual(before)
})

test('a file that is no longer emitted goes, unless it was edited', async ({ workspace, dir }) => {
  const digest = hash('sha256', 'old').slice(0, 16)
  writeFiles(dir, { 'old/plain.ts': 'old', 'edited.ts': 'old, and mine', '../outside.ts': 'old' })
  editJson(dir, '.emitted.json', { 'old/plain.ts': digest, 'edited.ts': digest, '../outside.ts': digest })
  await workspace.kit('generate', 'sync')
  const files = Object.keys(snapshot(join(dir, '..')))
  expect(files).not.toContain('greet/old/plain.ts')
  expect(files).toEqual(expect.arrayContaining(['greet/edited.ts', 'outside.ts']))
})

test('a checkout with CRLF and byte order marks is not drift', async ({ workspace, dir }) => {
  for (const name of Object.keys(snapshot(dir))) edit(dir, name, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)
  expect(await workspace.kit('generate', 'sync', '--check')).toMatchObject({ exitCode: 0, stderr: '' })
})

test('one bad spec means that no package is written, and every bad spec is named', async ({ workspace, dir }) => {
  reword(dir)
  writeFiles(workspace.root, { 'packages/x/tool.yml': 'kind: nope', 'packages/y/tool.yml': '' })
  const before = snapshot(workspace.root)
  const { exitCode, stderr } = await workspace.kit('generate', 'sync')
  expect(stderr).toMatch(/packages\/x\/tool.yml:1:1.*\npackages\/y\/tool.yml:1:1/)
  expect(exitCode).toBe(1)
  expect(snapshot(workspace.root)).toEqual(before)
})

test.for([
  ['tools', "one of dsh's own rows"],
  ['scratch-other', 'which packages/other has too'],
])('the row id %s is refused', async ([rowId, message], { workspace, dir }) => {
  await workspace.kit('generate', 'tool', 'other', '--no-install')
  edit(dir, 'tool.yml', (text) => `${text}inheritedRowId: ${rowId}\n`)
  expect((await workspace.kit('generate', 'sync')).stderr).toContain(message)
})

test('a plan that fails half-way is undone', ({ dir }) => {
  mkdirSync(join(dir, 'in-the-way'))
  const before = snapshot(dir)
  const changes = [
    { action: 'update', path: 'README.md', content: 'new' },
    { action: 'remove', path: 'tool.yml' },
    { action: 'create', path: 'new/deep/file', content: 'new' },
    { action: 'create', path: 'in-the-way', content: 'new' },
  ]
  expect(() => applyPlan(dir, { changes, keptEdits: [] })).toThrow('Nothing was written')
  expect(snapshot(dir)).toEqual(before)
})

test("an author's own exports and dsh keys stay in package.json", async () => {
  using workspace = scratchWorkspace()
  await workspace.kit('generate', 'tool', 'mine', '--yes', '--no-install')
  const dir = join(workspace.root, 'packages/mine')
  const own = { exports: { './preset': './preset.yml' }, dsh: { presets: ['./preset.yml'] } }
  editJson(dir, 'package.json', own)
  await workspace.kit('generate', 'sync')
  expect(JSON.parse(snapshot(dir)['package.json'])).toMatchObject({
    exports: { ...own.exports, '.': './lib/index.js' },
    dsh: { ...own.dsh, bundle: { patch: './cordis.patch.yml' } },
  })
})
