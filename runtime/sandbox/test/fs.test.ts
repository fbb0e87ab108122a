import { execFileSync } from 'node:child_process'
import { chmodSync, linkSync, readFileSync, readdirSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Pipeline, tempFolder } from '../../testing/index.ts'
import { pluginWith, run, valueOf } from './run-body.ts'

function setUp() {
  const folder = tempFolder({
    'work/a.txt': '\uFEFFone\r\n',
    'work/..notes': 'dots',
    'work/home/key': 'k',
    'work-2/secret': 's',
  })
  const workspace = join(folder.path, 'work')
  const links = {
    inward: 'a.txt',
    out: '../work-2',
    'out-file': '../work-2/secret',
    dangling: '../work-2/new',
    'to-home': 'home',
  }
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(workspace, name))
  return {
    ...folder,
    workspace,
    options: { scope: 'workspace', workspace, config: { dshHome: join(workspace, 'home') } },
  }
}

test('reads, writes and lists inside the workspace', async () => {
  using folder = setUp()
  const code = `await fs.writeFile('new/deep/b.txt', await fs.readFile('inward'))
await fs.writeFile('new/bytes', new Uint8Array([0, 255, 7]).subarray(1))
const missing = await fs.readFile('nope').catch((error) => error.code)
return [await fs.readFile('..notes'), await fs.readFile(args.absolute), await fs.list('new'), missing, (await fs.list()).find((e) => e.name === 'out')]`
  const args = { absolute: join(folder.workspace, 'new/../new/deep/b.txt') }
  expect(await valueOf(code, { ...folder.options, args })).toEqual([
    'dots',
    '\uFEFFone\r\n',
    [
      { name: 'bytes', type: 'file' },
      { name: 'deep', type: 'directory' },
    ],
    'ENOENT',
    { name: 'out', type: 'other' },
  ])
  expect([...readFileSync(join(folder.workspace, 'new/bytes'))]).toEqual([255, 7])
})

test.for([
  ['../work-2/secret', 'outside the workspace'],
  ['out/secret', 'outside the workspace'],
  ['out/new/file', 'outside the workspace'],
  ['out-file', 'outside the workspace'],
  ['dangling', 'leads nowhere'],
  ['dangling/file', 'leads nowhere'],
  ['home/key', 'DSH home'],
  ['to-home/new', 'DSH home'],
])('refuses %s', async ([path, reason]) => {
  using folder = setUp()
  for (const call of ['readFile(args.path)', 'list(args.path)', 'writeFile(args.path, "x")']) {
    await expect(valueOf(`return fs.${call}`, { ...folder.options, args: { path } })).rejects.toThrow(reason)
  }
  expect(readdirSync(join(folder.path, 'work-2'))).toEqual(['secret'])
  expect(readFileSync(join(folder.path, 'work-2/secret'), 'utf8')).toBe('s')
})

test("a write keeps the file's mode, and leaves a hard link's other name alone", async () => {
  using folder = setUp()
  const [inside, outside] = [join(folder.workspace, 'hard'), join(folder.path, 'work-2/secret')]
  linkSync(outside, inside)
  chmodSync(inside, 0o750)
  await valueOf(`await fs.writeFile('hard', 'new'); return 0`, folder.options)
  expect([readFileSync(inside, 'utf8'), readFileSync(outside, 'utf8'), statSync(inside).mode & 0o777]).toEqual([
    'new',
    's',
    0o750,
  ])
})

test('refuses a named pipe, a folder and content that is not text', async () => {
  using folder = setUp()
  execFileSync('mkfifo', [join(folder.workspace, 'pipe')])
  await expect(valueOf(`return fs.readFile('pipe')`, folder.options)).rejects.toThrow('not a regular file')
  await expect(valueOf(`return fs.writeFile('.', '')`, folder.options)).rejects.toThrow('is a folder')
  await expect(valueOf(`return fs.writeFile('a.txt', {})`, folder.options)).rejects.toThrow('JSON.stringify')
})

test('many writes all land, in order, even when the body does not wait for them', async () => {
  using folder = setUp()
  await valueOf(`for (let n = 0; n < 100; n++) fs.writeFile('count', String(n)); return 0`, folder.options)
  expect(readFileSync(join(folder.workspace, 'count'), 'utf8')).toBe('99')
  await expect(valueOf(`fs.writeFile('out/new', ''); return 0`, folder.options)).rejects.toThrow('outside')
})

test('a file is held to the memory budget, and an unread one does not hold up the deadline', async () => {
  using folder = tempFolder({ large: 'x'.repeat(9e6) })
  const options = { scope: 'workspace', workspace: folder.path }
  await expect(valueOf(`return fs.readFile('large')`, { ...options, config: { memoryLimitMb: 8 } })).rejects.toThrow(
    'memoryLimitMb',
  )
  const code = `for (let n = 0; n < 50; n++) fs.readFile('large'); for (;;);`
  await expect(valueOf(code, { ...options, config: { timeoutMs: 300 } })).rejects.toThrow('timeoutMs')
})

test("follows the calling agent's workspace and mode", async () => {
  using folder = setUp()
  await using pipeline = await Pipeline.start({ mode: 'read-only' })
  const code = `if (args.write) await fs.writeFile('a.txt', ''); return fs.readFile('..notes')`
  await pipeline.load(pluginWith(code, 'workspace'))
  const { workspace } = folder
  expect((await pipeline.call('t', {}, { workspace })).value).toBe('dots')
  expect((await pipeline.call('t', { write: true }, { workspace })).error).toContain('read-only')
  expect((await pipeline.call('t', {})).error).toContain('no workspace root')
  expect((await run('return typeof fs', { workspace })).value).toBe('undefined')
})
