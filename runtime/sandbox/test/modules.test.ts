import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../testing/index.ts'
import { checkSyntax } from '../index.ts'
import { inPlainNode, run, valueOf } from './run-body.ts'

globalThis.require = createRequire(import.meta.url)
const LOADING = `const [crypto, path, zlib, util] = ['crypto', 'node:path', 'zlib', 'util'].map((name) => require(name))
const [key, iv] = [Buffer.alloc(32, 1), Buffer.alloc(16, 2)]`

test.for([
  `[path.join('a', '../b', 'c.txt'), path.parse('/a/b.tar.gz'), path.basename('a/b.js', '.js'), path.relative('a/b', 'a/c'), path.sep]`,
  `[path.win32.dirname('C:\\\\a\\\\b'), path.posix.resolve('/a', 'b'), path.format({ name: 'a', ext: '.b' }), path.isAbsolute('a')]`,
  `path.join('a', undefined)`,
  `[zlib.gzipSync('aaaa', { level: 0 }).length, zlib.inflateRawSync(zlib.deflateRawSync('é')).toString()]`,
  `util.promisify(zlib.brotliCompress)('abc').then(zlib.brotliDecompressSync).then(String)`,
  `[crypto.scryptSync('a', 'b', 8, { N: 16 }), crypto.pbkdf2Sync('a', iv, 2, 8, 'sha256'), crypto.timingSafeEqual(key, key)]`,
  `crypto.timingSafeEqual(key, iv)`,
  `[crypto.createCipheriv('aes-256-cbc', key, iv)].map((c) => c.update('é'.repeat(9), 'utf8', 'base64') + c.final('base64'))`,
  `[crypto.createCipheriv('aes-256-gcm', key, iv).setAAD(iv)].map((c) => [c.update('a'), c.final(), c.getAuthTag()])`,
  `[crypto.createDecipheriv('aes-256-gcm', key, iv).setAuthTag(iv)].map((d) => [d.update(key), d.final()])`,
  `Array.from({ length: 1100 }, () => crypto.createCipheriv('aes-256-ecb', key, null).final('hex')).at(-1)`,
  `Promise.all([require('timers/promises').setTimeout(1, 'a'), util.promisify(setTimeout)(1), new Promise(setImmediate)])`,
  `[util.format('%s=%d', 'a', 1), require('url').URL === URL, require('buffer').Buffer === Buffer, typeof crypto.webcrypto.subtle]`,
])('as in Node: %s', async (expression) => {
  const code = `${LOADING}\ntry { return JSON.stringify(await (${expression})) } catch (error) { return error.name }`
  expect(await valueOf(code)).toEqual(await inPlainNode(code))
})

test.for([
  `import path, {\n  basename as base, // The last part\n} from 'node:path'\nreturn base(path.sep + 'a') + nope`,
  `// Loads.\r\nimport * as path from "path";\r\n\r\nexport default async () => path.sep + nope`,
  `const { sep } = await import('node:path')\nconst { join } = require('path').posix // Joins.\n\nmodule.exports = () => join(sep, nope)`,
  `const posix = require('path')\n  .posix\n\nreturn posix.join(nope)`,
])('imports keep their lines: %j', async (code) => {
  expect(checkSyntax(code)).toBeUndefined()
  expect((await run(code)).error).toMatchObject({ message: 'ReferenceError: nope is not defined', line: 4 })
})

test('the fs module reads bytes as in Node, and paths resolve from the workspace only in its scope', async () => {
  using folder = tempFolder({ a: 'é' })
  const [inside, outside] = ['workspace', 'global'].map((scope) => ({ scope, workspace: folder.path }))
  const code = `const { readFile } = require('fs').promises
return [(await readFile('a')).length, await readFile(path.resolve('a'), { encoding: 'utf8' }), path.resolve('a')]`
  expect(await valueOf(code, inside)).toEqual([2, 'é', join(folder.path, 'a')])
  await expect(valueOf(code, outside)).rejects.toThrow('scope is "workspace"')
  expect(await valueOf(`return path.posix.resolve('a')`, outside)).toBe('/a')
})

test('a callback gets the result or the error', async () => {
  using folder = tempFolder({ a: 'text' })
  const code = `const read = require('util').promisify(require('fs').readFile)
return [await read('a', 'utf8'), await read('b').catch((error) => error.code)]`
  expect(await valueOf(code, { scope: 'workspace', workspace: folder.path })).toEqual(['text', 'ENOENT'])
})

test.for([
  [`require('child_process')`, 'has no module "child_process". It has buffer'],
  [`require('constructor')`, 'has no module'],
  [`require('zlib').gzipSync('a', { dictionary: 'a' })`, 'cannot honour the option dictionary'],
  [`crypto.createSign('sha256')`, 'use crypto.subtle'],
  [`const { readFileSync } = require('fs'); readFileSync('a')`, 'drop "Sync"'],
  [`for (;;) crypto.createCipheriv('aes-128-ecb', Buffer.alloc(16), null)`, 'End each with final()'],
])('%s is refused', async ([code, message]) => {
  await expect(valueOf(code, { scope: 'workspace' })).rejects.toThrow(message)
})
