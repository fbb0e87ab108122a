import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { edit, editJson, snapshot } from '../test/folders.ts'
import { generate, killedAtEachStep, runRecorded } from '../test/killed.ts'
import { applyPlan, settleWorkspace } from './apply.ts'
import { writeChange } from './owned-files.ts'

const NEW_TOOL = ['tool', 'greet', '--no-install']

async function changedWorkspace() {
  const workspace = scratchWorkspace()
  await workspace.kit('generate', ...NEW_TOOL, '--description', 'Old words')
  editJson(workspace.root, 'packages/greet/package.json', { version: '1.4.0', dependencies: { ms: '^2.0.0' } })
  edit(workspace.root, 'packages/greet/tool.yml', (text) => text.replace('Old words', 'New words'))
  return workspace
}

test.each([
  [NEW_TOOL, scratchWorkspace],
  [['sync'], changedWorkspace],
])('generate %j, killed at any step and run again, ends as if it had not been killed', async (args, prepare) => {
  using workspace = await prepare()
  let steps = 0
  for await (const root of killedAtEachStep(workspace.root, ['generate', ...args])) {
    await generate(...args)
    expect(snapshot(root)).toEqual(snapshot(workspace.root))
    expect(readdirSync(root)).toEqual(readdirSync(workspace.root))
    steps++
  }
  expect(steps).toBeGreaterThan(10)
})

test('after a real kill a check refuses, and the same command finishes once', async () => {
  using workspace = scratchWorkspace()
  expect(await runRecorded(workspace.root, ['generate', ...NEW_TOOL], { KILL_AT: '25' })).not.toBe(0)
  expect((await workspace.kit('generate', 'sync', '--check')).stderr).toContain('was interrupted')
  expect(await workspace.kit('generate', ...NEW_TOOL)).toMatchObject({ exitCode: 0 })
  expect(existsSync(join(workspace.root, '.changeset/add-greet.md'))).toBe(true)
  expect((await workspace.kit('generate', ...NEW_TOOL)).stderr).toContain('already exists')
})

test('an edit made between the kill and the next command is kept', async () => {
  using workspace = await changedWorkspace()
  for await (const root of killedAtEachStep(workspace.root, ['generate', 'sync'])) {
    editJson(root, 'packages/greet/package.json', { version: '2.0.0' })
    await generate('sync')
    const manifest = JSON.parse(snapshot(root)['packages/greet/package.json'])
    expect(manifest).toMatchObject({ version: '2.0.0', description: 'New words' })
    expect(snapshot(root)['packages/greet/src/index.ts']).toContain('New words')
  }
})

test('a half-made package that was deleted by hand is made anew', async () => {
  using workspace = scratchWorkspace()
  await runRecorded(workspace.root, ['generate', ...NEW_TOOL], { KILL_AT: '25' })
  rmSync(join(workspace.root, 'packages/greet'), { recursive: true })
  expect(await workspace.kit('generate', ...NEW_TOOL)).toMatchObject({ exitCode: 0 })
  expect(await workspace.kit('generate', 'sync', '--check')).toMatchObject({ exitCode: 0 })
})

test('of several commands that make one package at once, one wins', async () => {
  using workspace = scratchWorkspace()
  const words = ['Alpha', 'Bravo', 'Charlie']
  const results = await Promise.all(words.map((word) => workspace.kit('generate', ...NEW_TOOL, '--description', word)))
  const winners = words.filter((_, index) => results[index].exitCode === 0)
  expect(winners).toHaveLength(1)
  expect(results.filter(({ stderr }) => stderr.includes('already exists'))).toHaveLength(2)
  const all = JSON.stringify(snapshot(workspace.root))
  expect(words.filter((word) => all.includes(word))).toEqual(winners)
})

test('a plan that fails after its first changes is undone', () => {
  using folder = tempFolder({ a: 'old', b: 'old', 'dir/c': 'old' })
  const before = snapshot(folder.path)
  const changes = [
    { action: 'update', path: 'a', content: 'new' },
    { action: 'remove', path: 'b' },
    { action: 'move', path: 'dir', to: 'moved' },
    { action: 'update', path: 'moved/c', content: 'new' },
    { action: 'create', path: 'new/deep/file', content: 'new' },
    { action: 'create', path: 'a/under-a-file', content: 'new' },
  ]
  expect(() => applyPlan(folder.path, { changes, keptEdits: [] })).toThrow('Nothing was written')
  expect(snapshot(folder.path)).toEqual(before)
  expect(readdirSync(folder.path)).toEqual(['a', 'b', 'dir'])
})

test('a plan is refused if a file changed after it was read', () => {
  using folder = tempFolder({ a: 'old' })
  const changes = writeChange(folder.path, 'a', 'ours')
  edit(folder.path, 'a', () => 'theirs')
  expect(() => applyPlan(folder.path, { changes, keptEdits: [] })).toThrow('a was changed while this command ran')
})

test("a killed command's process id may be another's by now", () => {
  using folder = tempFolder()
  const journal = join(folder.path, `.dsh-kit-plan-${process.ppid}-0`)
  mkdirSync(journal)
  utimesSync(journal, 1, 1)
  settleWorkspace(folder.path, [])
  expect(readdirSync(folder.path)).toEqual([])
})
