import { execFileSync } from 'node:child_process'
import { chmodSync, linkSync, readFileSync, readdirSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { IS_WINDOWS, canMakeLinks } from '../../harness/platform.ts'
import { Pipeline, tempFolder } from '../../testing/index.ts'
import { pluginWith, run, valueOf } from './run-body.ts'

const HAS_LINKS = canMakeLinks()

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
  if (HAS_LINKS) for (const [name, target] of Object.entries(links)) symlinkSync(target, join(workspace, name))
  return {
    ...folder,
    workspace,
    options: { scope: 'workspace', workspace, config: { dshHome: join(workspace, 'home') } },
  }
}

test('reads, writes and lists inside the workspace', async () => {
  using folder = setUp()
  const code = `await fs.writeFile('new/deep/b.txt', await fs.readFile('a.txt'))
await fs.writeFile('new/bytes', new Uint8Array([0, 255, 7]).subarray(1))
const missing = await fs.readFile('nope').catch((error) => error.code)
return [await fs.readFile('..notes'), await fs.readFile(args.absolute), await fs.list('new'), missing]`
  const args = { absolute: join(folder.workspace, 'new/../new/deep/b.txt') }
  expect(await valueOf(code, { ...folder.options, args })).toEqual([
    'dots',
    '\uFEFFone\r\n',
    [
      { name: 'bytes', type: 'file' },
      { name: 'deep', type: 'directory' },
    ],
    'ENOENT',
  ])
  expect([...readFileSync(join(folder.workspace, 'new/bytes'))]).toEqual([255, 7])
})

test.runIf(HAS_LINKS)('follows a link that stays inside, and lists one as other (needs symbolic links)', async () => {
  using folder = setUp()
  const code = `return [await fs.readFile('inward'), (await fs.list()).find((entry) => entry.name === 'out')]`
  expect(await valueOf(code, folder.options)).toEqual(['\uFEFFone\r\n', { name: 'out', type: 'other' }])
})

test.for([
  ['../work-2/secret', 'outside the workspace'],
  ['home/key', 'DSH home'],
])('refuses %s', expectRefusal)

test.runIf(HAS_LINKS).for([
  ['out/secret', 'outside the workspace'],
  ['out/new/file', 'outside the workspace'],
  ['out-file', 'outside the workspace'],
  ['dangling', 'leads nowhere'],
  ['dangling/file', 'leads nowhere'],
  ['to-home/new', 'DSH home'],
])('refuses %s (needs symbolic links)', expectRefusal)

async function expectRefusal([path, reason]) {
  using folder = setUp()
  const onOne = ['readFile', 'list', 'readdir', 'stat', 'access', 'mkdir'].map((method) => `${method}(args.path)`)
  const withData = ['writeFile', 'appendFile', 'copyFile'].map((method) => `${method}(args.path, 'x')`)
  // These act on a link itself, which is inside the workspace.
  const onEntry = ['lstat(args.path)', 'rm(args.path)', 'rename(args.path, "x")', 'rename("a.txt", args.path)']
  for (const call of [...onOne, ...withData, 'copyFile("a.txt", args.path)', ...(path.includes('/') ? onEntry : [])]) {
    await expect(valueOf(`return fs.${call}`, { ...folder.options, args: { path } })).rejects.toThrow(reason)
  }
  expect(readdirSync(join(folder.path, 'work-2'))).toEqual(['secret'])
  expect(readFileSync(join(folder.path, 'work-2/secret'), 'utf8')).toBe('s')
}

test("a write keeps the file's mode, and leaves a hard link's other name alone", async () => {
  using folder = setUp()
  const [inside, outside] = [join(folder.workspace, 'hard'), join(folder.path, 'work-2/secret')]
  linkSync(outside, inside)
  chmodSync(inside, 0o750)
  const { mode } = statSync(inside)
  await valueOf(`await fs.appendFile('hard', ' and new'); return 0`, folder.options)
  expect([readFileSync(inside, 'utf8'), readFileSync(outside, 'utf8'), statSync(inside).mode]).toEqual([
    's and new',
    's',
    mode,
  ])
})

test.skipIf(IS_WINDOWS)('refuses a named pipe (not on Windows, where a folder holds none)', async () => {
  using folder = setUp()
  execFileSync('mkfifo', [join(folder.workspace, 'pipe')])
  await expect(valueOf(`return fs.readFile('pipe')`, folder.options)).rejects.toThrow('not a regular file')
})

test('refuses a folder, and content that is not text', async () => {
  using folder = setUp()
  await expect(valueOf(`return fs.writeFile('.', '')`, folder.options)).rejects.toThrow('is a folder')
  await expect(valueOf(`return fs.writeFile('a.txt', {})`, folder.options)).rejects.toThrow('JSON.stringify')
})

test('many writes all land, in order, even when the body does not wait for them', async () => {
  using folder = setUp()
  await valueOf(`for (let n = 0; n < 100; n++) fs.writeFile('count', String(n)); return 0`, folder.options)
  expect(readFileSync(join(folder.workspace, 'count'), 'utf8')).toBe('99')
  await expect(valueOf(`fs.writeFile('../work-2/new', ''); return 0`, folder.options)).rejects.toThrow('outside')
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
