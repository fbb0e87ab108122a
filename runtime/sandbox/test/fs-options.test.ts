import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import * as nodeFs from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../testing/index.ts'
import { valueOf } from './run-body.ts'

const GBK = Buffer.from('c4e3bac320776f726c64', 'hex')

function setUp() {
  const folder = tempFolder({ log: 'one', 'dir/sub/deep.txt': 'é', 'config/home/key': 'k' })
  writeFileSync(join(folder.path, 'gbk'), GBK)
  const config = { dshHome: join(folder.path, 'config/home') }
  const run = (code, more) => valueOf(code, { scope: 'workspace', workspace: folder.path, config, ...more })
  return { ...folder, run }
}

function contentsOf(folder) {
  const entries = readdirSync(folder, { recursive: true }).toSorted()
  return Promise.all(
    entries.map(async (name) => [name, await nodeFs.readFile(join(folder, name), 'hex').catch(() => 'folder')]),
  )
}

test.for([
  `fs.writeFile(at('log'), 'x', { flag: 'a' })`,
  `fs.writeFile(at('log'), 'x', { flag: 'wx' })`,
  `fs.writeFile(at('new'), 'AP8=', { flag: 'wx', encoding: 'base64', flush: true })`,
  `fs.writeFile(at('new'), 'é', 'latin1')`,
  `fs.writeFile(at('new'), '', { mode: 0o600 }).then(() => fs.stat(at('new'))).then(({ mode }) => mode)`,
  `fs.writeFile(at('log'), 'x', { signal: AbortSignal.abort() }).catch((error) => error.name)`,
  `fs.appendFile(at('log'), 'é', 'utf16le')`,
  `fs.appendFile(at('new'), new Uint8Array([255]))`,
  `Promise.all(['base64', 'hex', 'latin1', { encoding: null }].map((options) => fs.readFile(at('gbk'), options)))`,
  `fs.readFile(at('gbk'), null).then((bytes) => fs.writeFile(at('copy'), bytes))`,
  `fs.readdir(at('dir'), { recursive: true }).then((names) => names.map((name) => name.replace('\\\\', '/')))`,
  `fs.readdir(at('dir'), { recursive: true, withFileTypes: true }).then((all) => all.map((e) => [e.name, e.isFile(), e.isDirectory(), e.parentPath.slice(-3)]))`,
  `fs.stat(at('log')).then((s) => [s.size, s.isFile(), s.isSymbolicLink(), s.mtime.getTime() === Math.round(s.mtimeMs)])`,
  `fs.access(at('none'))`,
  `fs.mkdir(at('dir'))`,
  `fs.mkdir(at('a/b'))`,
  `fs.mkdir(at('a/b'), { recursive: true }).then(Boolean)`,
  `fs.rename(at('dir'), at('moved'))`,
  `fs.rename(at('gbk'), at('log'))`,
  `fs.rename(at('none'), at('a/b'))`,
  `fs.copyFile(at('gbk'), at('log'))`,
  `fs.copyFile(at('log'), at('log'))`,
  `fs.copyFile(at('gbk'), at('log'), fs.constants.COPYFILE_EXCL)`,
  `fs.rm(at('dir'))`,
  `fs.rm(at('dir'), { recursive: true })`,
  `fs.rm(at('none'), { force: true })`,
  `fs.rmdir(at('dir'))`,
  `fs.unlink(at('log'))`,
])('as in Node: %s', async (expression) => {
  using ours = setUp()
  using theirs = setUp()
  const code = `const at = (path) => args.root + '/' + path
return ${expression}.then((value) => JSON.stringify([value]), (error) => error.code)`
  const inNode = await new Function('fs', 'args', code)(nodeFs, { root: theirs.path })
  expect(await ours.run(code, { args: { root: '.' } })).toBe(inNode)
  expect(await contentsOf(ours.path)).toEqual(await contentsOf(theirs.path))
})

test.for([
  [`fs.writeFile('copy', await fs.readFile('gbk'))`, '{ encoding: null }'],
  [`fs.readFile('dir/sub/deep.txt', 'ascii')`, 'not valid ascii'],
  [`fs.readFile('log', 'klingon')`, 'is unknown'],
  [`fs.writeFile('log', '汉', 'latin1')`, 'does not fit the encoding'],
  [`fs.writeFile('log', '😀', 'gbk')`, 'does not fit the encoding'],
  [`fs.writeFile('log', 'data:image/png;base64,AP8=', 'base64')`, 'does not fit the encoding'],
  [`fs.writeFile('log', 'x', { flag: 'r+' })`, 'cannot honour the option flag'],
  [`fs.writeFile('log', 'x', { append: true })`, 'cannot honour the option append'],
  [`fs.readFile('log', 1)`, 'must be an object'],
  [`fs.list('.', { depth: 2 })`, 'cannot honour the option depth'],
  [`fs.rm('.', { recursive: true })`, 'the workspace itself'],
  [`fs.rm('config', { recursive: true })`, 'DSH home'],
  [`fs.rename('config', 'open')`, 'DSH home'],
])('%s is refused, and nothing changes', async ([expression, reason]) => {
  using folder = setUp()
  const before = await contentsOf(folder.path)
  await expect(folder.run(`return ${expression}`)).rejects.toThrow(reason)
  expect(await contentsOf(folder.path)).toEqual(before)
})

test('a file is edited in its own encoding', async () => {
  using folder = setUp()
  await folder.run(
    `await fs.writeFile('gbk', (await fs.readFile('gbk', 'GBK')).replace(' world', '好'), 'gbk'); return 0`,
  )
  expect(readFileSync(join(folder.path, 'gbk'), 'hex')).toBe('c4e3bac3bac3')
})

test('a recursive listing does not enter the DSH home', async () => {
  using folder = setUp()
  expect(await folder.run(`return fs.list('config', { recursive: true })`)).toEqual([
    { name: 'home', type: 'directory' },
  ])
})

test('a read-only session refuses every change', async () => {
  using folder = setUp()
  for (const method of ['appendFile', 'rename', 'copyFile', 'mkdir', 'rm', 'rmdir', 'unlink']) {
    const call = `fs.${method}('log'${/File|rename/.test(method) ? `, 'new'` : ''})`
    await expect(folder.run(`return ${call}`, { mode: 'read-only' })).rejects.toThrow('read-only')
  }
  expect([readFileSync(join(folder.path, 'log'), 'utf8'), existsSync(join(folder.path, 'new'))]).toEqual(['one', false])
})
