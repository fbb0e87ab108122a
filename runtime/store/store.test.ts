import { spawn } from 'node:child_process'
import { hash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readFileSync, readdirSync, statSync, symlinkSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { stringify } from 'yaml'
import { tempFolder, writeFiles } from '../harness/folder.ts'
import { IS_WINDOWS, canMakeLinks } from '../harness/platform.ts'
import { Store, listStoredTools, parseRecord, resolveDshHome } from './index.ts'
import { recordText } from './record.ts'

const record = (name, more = {}) => ({ name, description: 'A tool.', code: 'return 1', ...more })
const tool = (name, more) => parseRecord(record(name, more)).tool
const summary = (entries) => entries.map(({ name, tool, error }) => [name, error ?? tool.code])
const GLOBAL = 'custom-tools/global'

/** A process that runs `body` with the store open. */
function writer(home, body) {
  const source = `import { Store, parseRecord } from ${JSON.stringify(import.meta.resolve('./index.ts'))}
    const store = await Store.open(${JSON.stringify(home)})
    const read = (name) => store.global.entries().find((entry) => entry.name === name)?.tool
    const put = (name, code, description = 'd') => store.global.put(parseRecord({ name, description, code }).tool)
    ${body}`
  return spawn(process.execPath, ['--input-type=module', '-e', source], { stdio: ['ignore', 'pipe', 'inherit'] })
}

test('any text and schema come back as they were written', async () => {
  using home = tempFolder()
  const store = await Store.open(home.path)
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'\r\n\uFEFF\u2028\\"', '\uD800') }),
  )
  const property = fc.asyncProperty(text, text, fc.json(), async (code, description, json) => {
    const written = tool('any', { id: 'one', code, description, parameters: { default: JSON.parse(json) } })
    await store.locked(() => store.global.put(written))
    const [entry] = await listStoredTools(home.path)
    expect(JSON.stringify(entry.tool)).toBe(JSON.stringify(written))
  })
  await fc.assert(property, { seed: 1, numRuns: 40 })
})

test.runIf(canMakeLinks())('a workspace is known by its real path (needs symbolic links)', async () => {
  using home = tempFolder()
  using work = tempFolder({ 'real/a': '' })
  symlinkSync(join(work.path, 'real'), join(work.path, 'link'))
  const store = await Store.open(home.path)
  await store.locked(() => ['1', '2'].forEach((code) => store.shelf(join(work.path, 'link')).put(tool('a', { code }))))
  expect(summary(await listStoredTools(home.path, join(work.path, 'real')))).toEqual([['a', '2']])
  expect(await listStoredTools(home.path, work.path)).toEqual([])
  expect((await Store.open(home.path)).workspaceShelves()).toMatchObject([{ workspace: join(work.path, 'real') }])
})

test.skipIf(IS_WINDOWS)('files are for the owner only (not on Windows, which has no modes)', async () => {
  using home = tempFolder()
  const store = await Store.open(home.path)
  await store.locked(() => ['1', '2'].forEach((code) => store.shelf(home.path).put(tool('a', { code }))))
  for (const name of readdirSync(home.path, { recursive: true }))
    expect(statSync(join(home.path, name)).mode & 0o077, name).toBe(0)
})

test('damaged records are listed with their errors, and one saved by Windows is not damaged', async () => {
  const text = (value) => JSON.stringify(value, null, 2)
  using home = tempFolder({
    [`${GLOBAL}/bytes.json`]: Uint8Array.of(0x22, 0xd6, 0xd0, 0x22),
    [`${GLOBAL}/copy.json`]: text(record('windows')),
    [`${GLOBAL}/cut.json`]: '{"name": "cut", "co',
    [`${GLOBAL}/folder.json/x`]: '',
    [`${GLOBAL}/future.json`]: text(record('future', { formatVersion: 3 })),
    [`${GLOBAL}/list.json`]: '[]',
    [`${GLOBAL}/typo.json`]: text(record('typo', { scope: 'local', Enabled: 'no' })),
    [`${GLOBAL}/windows.json`]: `\uFEFF${text(record('windows', { scope: 'Workspace' })).replaceAll('\n', '\r\n')}\r\n\r\n`,
  })
  expect(Object.fromEntries(summary(await listStoredTools(home.path)))).toEqual({
    bytes: expect.stringContaining('not valid UTF-8'),
    copy: expect.stringContaining('named "windows" but filed as "copy"'),
    cut: expect.stringContaining('cut.json cannot be read'),
    folder: expect.stringContaining('not a file'),
    future: expect.stringContaining('Update the plugin'),
    list: 'The record is not an object.',
    typo: 'In the record, "scope" must be "global" or "workspace"; "enabled" must be true or false.',
    windows: 'return 1',
  })
})

test('the fields of a record that is nearly JSON are saved for its repair, and a doubtful switch is off', async () => {
  using home = tempFolder({
    [`${GLOBAL}/comma.json`]: '{"name": "comma", "description": "d", "code": ["a", "b",], "enabled": false,}',
    [`${GLOBAL}/prose.json`]: '{{ "enabled": false',
    [`${GLOBAL}/word.json`]: JSON.stringify(record('word', { enabled: 'no' })),
  })
  expect(await listStoredTools(home.path)).toMatchObject([
    { error: expect.any(String), tool: { name: 'comma', description: 'd', code: 'a\nb', enabled: false } },
    { error: expect.any(String), tool: { code: '{{ "enabled": false', enabled: false } },
    { error: expect.any(String), tool: { enabled: false } },
  ])
})

test('a misspelt key is refused by name, and a switch that is misspelt is off', () => {
  for (const [typed, meant] of Object.entries({ paramters: 'parameters', input_schema: 'parameters', host: 'hosts' }))
    expect(parseRecord(record('a', { [typed]: {} })).error).toContain(
      `"${typed}" is not a key: the nearest is "${meant}"`,
    )
  for (const slip of [{ enable: false }, { disabled: true }]) expect(tool('a', slip).enabled).toBe(false)
})

test("a user's own keys outlive a switch, a save and a rename", async () => {
  const notes = { $schema: 'x', notes: ['mine'], author: 'me' }
  using home = tempFolder({ [`${GLOBAL}/a.json`]: JSON.stringify(record('a', notes)) })
  const { global } = await Store.open(home.path)
  expect(summary(global.entries())).toEqual([['a', 'return 1']])
  global.putState(tool('a', { enabled: false }))
  global.put(tool('a', { code: 'return 2' }))
  global.put(tool('b'), { shelf: global, name: 'a' })
  expect(JSON.parse(readFileSync(join(home.path, GLOBAL, 'b.json'), 'utf8'))).toMatchObject({ name: 'b', ...notes })
})

test('a record that ends in .JSON is read, or else listed with the remedy', async () => {
  using home = tempFolder({ [`${GLOBAL}/a.JSON`]: JSON.stringify(record('a')) })
  const ignoresCase = existsSync(join(home.path, GLOBAL, 'a.json'))
  const expected = ignoresCase ? 'return 1' : expect.stringContaining('must end in .json')
  expect(summary(await listStoredTools(home.path))).toEqual([['a', expected]])
})

test("the original plugin's tools are listed without a write, imported once, and left as they were", async () => {
  using work = tempFolder()
  const files = {
    'settings.yaml': stringify({ 'custom-tools': { tools: [record('a'), record('a'), record('../x'), null] } }),
    [`workspace-tools/${hash('sha256', work.path).slice(0, 16)}.json`]: JSON.stringify({
      version: 1,
      tools: [record('w', { source: 'model', enabled: false, scope: 'workspace' })],
    }),
  }
  using home = tempFolder(files)
  const before = await listStoredTools(home.path, work.path)
  expect(before.map(({ name, error }) => name + (error ? '!' : ''))).toEqual(
    'w a imported-2! imported-3! imported-4!'.split(' '),
  )
  expect(before[0].tool).toMatchObject({ source: 'model', enabled: false, scope: 'workspace' })
  expect(before[1].tool).toMatchObject({ source: 'user', enabled: true, scope: 'global' })
  expect(existsSync(join(home.path, 'custom-tools'))).toBe(false)

  const store = await Store.open(home.path)
  await store.locked(() => (store.global.remove('a'), store.shelf(work.path).migrate()))
  expect(summary(await listStoredTools(home.path, work.path))).toEqual(summary(before.toSpliced(1, 1)))
  for (const [name, text] of Object.entries(files)) expect(readFileSync(join(home.path, name), 'utf8')).toBe(text)
})

test('a settings file that does not parse is reported, and imported once it is repaired', async () => {
  using home = tempFolder({ 'settings.yaml': 'custom-tools:\n  tools: [' })
  const store = await Store.open(home.path)
  await store.locked(() => store.global.put(tool('b')))
  expect(summary(store.global.entries())[1]).toEqual(['settings.yaml', expect.stringContaining('repair it')])
  writeFiles(home.path, { 'settings.yaml': stringify({ 'custom-tools': { tools: [record('a')] } }) })
  expect((await listStoredTools(home.path)).map(({ name }) => name)).toEqual(['b', 'a'])
})

test('processes that update one tool at once lose no update', async () => {
  using home = tempFolder()
  const body = `for (let i = 0; i < 40; i++) await store.locked(() => put('n', String(Number(read('n')?.code ?? 0) + 1)))`
  const exits = await Promise.all([1, 2, 3].map(() => once(writer(home.path, body), 'exit')))
  expect(exits.map(([code]) => code)).toEqual([0, 0, 0])
  expect(summary(await listStoredTools(home.path))).toEqual([['n', '120']])
})

test('a writer that is killed loses no acknowledged write, and blocks nobody', async () => {
  using home = tempFolder()
  const body = `for (let n = Number(read('n')?.code ?? 0) + 1; ; n++) {
    await store.locked(() => put('n', String(n), 'x'.repeat(500_000)))
    console.log(n)
  }`
  for (let round = 0; round < 8; round++) {
    const child = writer(home.path, body)
    let acknowledged = 0
    for await (const line of createInterface(child.stdout)) {
      if (!acknowledged) setTimeout(() => child.kill('SIGKILL'), round * 3)
      acknowledged = Number(line)
    }
    const entries = await listStoredTools(home.path)
    expect(entries.map(({ error }) => error)).toEqual([undefined])
    expect(acknowledged).toBeGreaterThan(round)
    expect(Number(entries[0].tool.code)).toBeGreaterThanOrEqual(acknowledged)
  }
})

test('the home is the configured one, else DSH_HOME, else ~/.dsh', ({ onTestFinished }) => {
  onTestFinished(() => void vi.unstubAllEnvs())
  vi.stubEnv('DSH_HOME', '/from/env')
  expect([resolveDshHome('~/x'), resolveDshHome('')]).toEqual([join(homedir(), 'x'), resolve('/from/env')])
  vi.stubEnv('DSH_HOME', ' ')
  expect(resolveDshHome()).toBe(join(homedir(), '.dsh'))
})

test('a store that cannot be written says where and why', async () => {
  using home = tempFolder({ 'custom-tools': 'a file' })
  const store = await Store.open(home.path)
  await expect(store.locked(() => store.global.put(tool('a')))).rejects.toThrow(
    /EEXIST.*is a folder that you can write/,
  )
})

test.runIf(process.platform !== 'linux').each(['Project', 'PROJECT'])(
  'tools filed under the path %s open in any letter case (not on Linux, where case counts)',
  async (spelling) => {
    using root = tempFolder({ 'Project/file': '', 'Fresh/file': '' })
    using home = tempFolder()
    const path = join(root.path, spelling)
    const folder = `custom-tools/workspaces/${hash('sha256', path).slice(0, 16)}`
    writeFiles(home.path, { [`${folder}/.workspace`]: path, [`${folder}/kept.json`]: recordText(tool('kept')) })
    const store = await Store.open(home.path)
    await store.locked(() => store.shelf(join(root.path, 'FRESH')).put(tool('fresh')))

    const toolsIn = async (name) => summary(await listStoredTools(home.path, join(root.path, name)))
    for (const name of ['Project', 'project', 'PROJECT']) expect(await toolsIn(name)).toEqual([['kept', 'return 1']])
    expect(await toolsIn('fresh')).toEqual([['fresh', 'return 1']])
  },
)
