import { spawn } from 'node:child_process'
import { hash } from 'node:crypto'
import { existsSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempFolder, writeFiles } from '../harness/folder.ts'
import { Store, listStoredTools, parseRecord } from './index.ts'

const tool = (name, code) => parseRecord({ name, description: 'A tool.', code }).tool
const codes = (records) => records.map(({ tool }) => tool.code)
const named = (records) => records.map(({ name, tool }) => [name, tool.code])

function filesIn(home) {
  const paths = readdirSync(home, { recursive: true }).filter((path) => path.endsWith('.json'))
  const files = paths.filter((path) => statSync(join(home, path)).isFile())
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(home, path), 'utf8')]))
}

test('a tool keeps its last 20 versions through a rename, a move, a deletion and its return', async () => {
  using home = tempFolder()
  const store = await Store.open(home.path)
  const [global, local] = [store.global, store.shelf(home.path)]
  for (let n = 1; n <= 22; n++) global.put(tool('a', `${n}`))
  global.putState({ ...global.entries()[0].tool, enabled: false })
  local.put(tool('b', '23'), { shelf: global, name: 'a' })
  const versions = Array.from({ length: 20 }, (_, index) => `${22 - index}`)
  expect([codes(local.versions('b')), global.entries(), global.deleted()]).toEqual([versions, [], []])

  local.remove('b')
  local.put(tool('b', 'another'))
  local.remove('b')
  expect(codes(local.deleted())).toEqual(['23', 'another'])
  local.revive(local.deleted()[0], 'c')
  expect([named(local.entries()), codes(local.versions('c'))]).toEqual([[['c', '23']], versions])
})

test('the history of a record that was removed by hand is not given to a new tool, nor lost', async () => {
  using home = tempFolder()
  const { global } = await Store.open(home.path)
  for (const code of ['1', '2']) global.put(tool('a', code))
  rmSync(global.entries()[0].file)
  global.put(tool('a', '3'))
  expect([global.versions('a'), codes(global.deleted())]).toEqual([[], ['1']])
})

test('undoing any changes in turn gives back each state, byte for byte', async () => {
  const step = fc.record({
    kind: fc.constantFrom('put', 'put', 'move', 'remove', 'revive'),
    name: fc.constantFrom('a', 'b'),
    isLocal: fc.boolean(),
  })
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12 }), async (steps) => {
    using home = tempFolder({ 'custom-tools/global/a.json': 'damaged' })
    const store = await Store.open(home.path)
    const done = steps.map(({ kind, name, isLocal }, index) => {
      const shelf = store.shelf(isLocal ? home.path : undefined)
      const isThere = shelf.entries().some((entry) => entry.name === name)
      const [[first], [deleted]] = [store.global.entries(), shelf.deleted()]
      const before = filesIn(home.path)
      const { undo } = store.undoable(() => {
        if (kind === 'remove' && isThere) shelf.remove(name)
        else if (kind === 'revive' && !isThere && deleted) shelf.revive(deleted, name)
        else if (kind === 'move' && !isThere && first)
          shelf.put(tool(name, `${index}`), { shelf: store.global, name: first.name })
        else shelf.put(tool(name, `${index}`))
      })
      return { before, undo }
    })
    for (const { before, undo } of done.toReversed()) expect([undo(), filesIn(home.path)]).toEqual([true, before])
  })
  await fc.assert(property, { seed: 1, numRuns: 20 })
})

test('an undo after a later change, and a change that fails, leave the store as it is', async () => {
  using home = tempFolder()
  const store = await Store.open(home.path)
  store.global.put(tool('a', '1'))
  const { undo } = store.undoable(() => store.global.put(tool('b', '1'), { shelf: store.global, name: 'a' }))
  store.global.put(tool('a', 'another'))
  const before = filesIn(home.path)
  expect(undo()).toBe(false)
  const failing = () => {
    store.global.remove('b')
    throw new Error('disk full')
  }
  expect(() => store.undoable(failing)).toThrow('disk full')
  expect(filesIn(home.path)).toEqual(before)
})

test('a process that is killed while it restores, deletes or undoes loses neither version', async () => {
  const source = `import { Store } from ${JSON.stringify(import.meta.resolve('./index.ts'))}
    const store = await Store.open(process.argv[1])
    const shelf = store.global
    for (;;) {
      console.log('going')
      await store.locked(() => {
        store.undoable(() => shelf.put(shelf.versions('a')[0].tool)).undo()
        shelf.remove('a')
        shelf.revive(shelf.deleted()[0], 'a')
      })
    }`
  for (let round = 0; round < 6; round++) {
    using home = tempFolder()
    const { global } = await Store.open(home.path)
    for (const code of ['old', 'new']) global.put(tool('a', code))
    const child = spawn(process.execPath, ['--input-type=module', '-e', source, home.path])
    let rounds = 0
    for await (const line of createInterface(child.stdout)) {
      if (line === 'going' && ++rounds === 2) setTimeout(() => child.kill('SIGKILL'), round * 2)
    }
    expect(rounds).toBeGreaterThan(1)
    const kept = Object.values(filesIn(home.path)).flatMap((text) => JSON.parse(text).code)
    expect(new Set(kept)).toEqual(new Set(['old', 'new']))
  }
})

test('a store that the released plugin wrote, in format 1, opens whole', async () => {
  using work = tempFolder()
  using home = tempFolder()
  const written = JSON.parse(readFileSync(new URL('fixtures/version-1.json', import.meta.url), 'utf8'))
  const key = hash('sha256', work.path).slice(0, 16)
  for (const [path, text] of Object.entries(written))
    writeFiles(home.path, { [path.replace('<key>', key)]: text.replace('<workspace>', () => work.path) })
  const before = filesIn(home.path)
  const listed = await listStoredTools(home.path, work.path)
  expect(listed.map(({ name, error }) => error ?? name)).toEqual(['made', 'edited', 'new_name', 'plain', 'repaired'])
  expect(listed[0].tool).toMatchObject({ source: 'model', enabled: false, disabledByModel: true, credentials: [] })
  expect(listed[1].tool).toMatchObject({ code: 'const n = 2\nreturn n', scope: 'workspace', enabled: false })
  expect(filesIn(home.path)).toEqual(before)

  const store = await Store.open(home.path)
  const [global, local] = [store.global, store.shelf(work.path)]
  expect([global.needsMigration, local.needsMigration]).toEqual([true, true])
  await store.locked(() => [global, local, global].forEach((shelf) => shelf.migrate()))
  expect(await listStoredTools(home.path, work.path)).toEqual(listed)
  const versions = [global.versions('edited'), global.versions('repaired'), local.versions('made')]
  expect(versions.map(codes)).toEqual([['return 1'], ['return 4'], ['return 6']])
  expect(named([...global.deleted(), ...local.deleted()])).toEqual([
    ['deleted', 'return "gone"'],
    ['old_name', 'return 3'],
    ['dropped', 'return 8'],
  ])
  expect(Object.values(filesIn(home.path)).toSorted()).toEqual(Object.values(before).toSorted())
  expect(existsSync(join(home.path, 'custom-tools/global/previous'))).toBe(false)
})
