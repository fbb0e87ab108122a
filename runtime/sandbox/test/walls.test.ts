import { spawnSync } from 'node:child_process'
import { subscribe } from 'node:diagnostics_channel'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ToolError } from '../../core/errors.ts'
import { Pipeline, tempFolder } from '../../testing/index.ts'
import { planLaunch } from '../spawn.ts'
import { pluginWith, run, valueOf } from './run-body.ts'

/** Whether a value is an object of the child's realm: its prototypes do not end at the context's own. */
const IS_FOREIGN = `const isForeign = (value) => Object(value) === value && !(value instanceof Object) && Object.getPrototypeOf(value) !== null
`

/** Runs `act` at every depth near the end of the stack, and keeps what it gives or throws. */
const atTheStackEdge = (act) => `const got = []
function dive() {
  try { dive() } catch {}
  if (got.length < 2000) try { got[got.length] = ${act} } catch (error) { got[got.length] = error }
}
dive()
`

describe('the context', () => {
  test.for([`import('node:fs')`, `eval("import('node:fs')")`, `Promise.resolve("import('node:fs')").then(eval)`])(
    'answers %s with an error of its own',
    async (expression) => {
      const code = `${IS_FOREIGN}const promise = ${expression}, error = await promise.catch((error) => error)
return [isForeign(promise), isForeign(error), error.message]`
      expect(await valueOf(code)).toEqual([false, false, expect.stringContaining('import is not available')])
    },
  )

  test.for([`btoa('a')`, `new TextEncoder().encode('a')`, `new URL('nope')`, `console.log({})`])(
    'keeps a stack overflow inside %s to itself',
    async (act) => {
      const code = `${IS_FOREIGN}try { ${act} } catch {}\n${atTheStackEdge(act)}
return [got.some((value) => value instanceof RangeError), got.some(isForeign)]`
      expect(await valueOf(code)).toEqual([true, false])
    },
  )

  test("reaches nothing of the child's realm from its globals, their results or their errors", async () => {
    const code = `${IS_FOREIGN}const caught = async (act) => { try { return await act() } catch (error) { return error } }
const key = await crypto.subtle.generateKey({ name: 'HMAC', hash: 'SHA-1' }, true, ['sign'])
const seen = new Set([globalThis, args, env, require, key, ...(await Promise.all([
  () => crypto.subtle.exportKey('raw', key), () => crypto.subtle.sign(), () => Buffer.from('a'), () => atob('!'),
  () => fetch('data:,a'), () => fetch('nope:'), () => fs.stat('a'), () => setTimeout(() => {}), () => new TextDecoder('x'),
  () => structuredClone(Symbol()), () => new DOMParser().parseFromString('<p>', 'text/html'),
  () => ['fs', 'path', 'util', 'zlib', 'timers/promises'].map(require), () => require('os'), () => path.parse('a'), () => path.join(1),
  () => require('zlib').gzipSync('a'), () => crypto.scryptSync('a', 'b', 1, { N: 2 }), () => crypto.createCipheriv('no', '', ''),
  () => [crypto.createCipheriv('aes-128-gcm', Buffer.alloc(16), 'a')].map((one) => [one.setAAD('a'), one.final(), one.getAuthTag()]),
  () => Object.assign(new Error(), { name: Symbol() }).stack, () => (function own() { return own.caller })(),
].map(caught)))])
for (const value of seen) {
  if (Object(value) !== value) continue
  seen.add(Object.getPrototypeOf(value))
  for (const name of Reflect.ownKeys(value)) {
    for (const part of Object.values(Object.getOwnPropertyDescriptor(value, name))) seen.add(part)
    if (value === globalThis) seen.add(value[name])
  }
}
return [seen.size > 2000, [...seen].filter(isForeign).length]`
    expect(await valueOf(code, { scope: 'workspace' })).toEqual([true, 0])
  })

  test('shows no path in a stack, and keeps its own way of writing one', async () => {
    const code = `Error.prepareStackTrace = (error, sites) => sites\nError = {}\nreturn new Error('x').stack`
    expect(await valueOf(code)).toMatch(/^Error: x\n +at .*tool\.js:4:\d+\)?$/)
  })

  test('leaves nothing on any prototype for the next call', async () => {
    const holders = `[Object.prototype, Function.prototype, Promise.prototype, Uint8Array.prototype, Buffer.prototype, URL.prototype, Intl.Collator.prototype, ReadableStream.prototype, Node, crypto.subtle, Math]`
    const code = `const holders = ${holders}
const marked = holders.filter((holder) => holder.mark).length
for (const holder of holders) holder.mark = true
return marked`
    expect([await valueOf(code), await valueOf(code)]).toEqual([0, 0])
  })

  test.for([
    'void (async () => { for (;;) await 0 })()',
    'Promise.reject(new Error("late"))',
    'Object.setPrototypeOf(Promise.reject(1), new Proxy({}, { get() { for (;;); } }))',
    'const registry = (globalThis.kept = new FinalizationRegistry(() => { for (;;); })); registry.register({}, 1)',
  ])('lets nothing reach the next call from: %s', async (leftover) => {
    expect(await valueOf(`${leftover}\nreturn 1`)).toBe(1)
    const allocating =
      'for (let n = 0; n < 200; n++) new Uint8Array(1e6); await new Promise((done) => setTimeout(done, 5)); return 2'
    expect(await valueOf(allocating)).toBe(2)
  })
})

describe('the child', () => {
  test('makes its own objects useless to a body that gets one', async () => {
    // Node's hook for stack traces is code of the child's realm, and the stack can run out just inside it.
    const code = `${IS_FOREIGN}const errors = Array.from({ length: 2000 }, () => new Error())
${atTheStackEdge('errors[got.length].stack')}
const leaked = got.find(isForeign)
if (!leaked) return 'none leaked'
const fails = (act) => { try { act() } catch (error) { return error.name } }
const chain = []
for (let holder = leaked; (holder = Object.getPrototypeOf(holder)); ) chain.push(holder, holder.constructor)
return [fails(() => leaked.constructor.constructor('return process')), chain.every(Object.isFrozen)]`
    expect(['none leaked', ['EvalError', true]]).toContainEqual(await valueOf(code))
  })

  test('freezes all that its built-ins lead to, and can still name an error', () => {
    const script = `import { freezeIntrinsics } from ${JSON.stringify(new URL('../child/freeze.ts', import.meta.url).href)}
freezeIntrinsics()
const values = [{}, [], Object(''), Array.fromAsync([]), [].values().map(String), async function* () {}, /a/, new URIError()]
const open = values.map(Object.getPrototypeOf).flatMap((one) => [one, one.constructor, one.toString]).filter((one) => !Object.isFrozen(one))
console.log(open.length, Object.assign(new Error(), { name: 'Mine' }).name, Reflect.set(Error, 'prepareStackTrace', 1))`
    const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })
    expect(stdout.trim()).toBe('0 Mine false')
  })

  test('cannot evaluate, read, write or spawn', async () => {
    using folder = tempFolder({ secret: 's' })
    const script = `const fs = require('node:fs'), [secret, made] = process.argv.slice(1)
const acts = [() => Function('1'), () => fs.readFileSync(secret), () => fs.writeFileSync(made, ''), () => require('node:child_process').execFileSync(process.execPath, ['-v'])]
console.log(acts.map((act) => { try { act() } catch (error) { return error.code ?? error.name } }).join())`
    const [node, ...flags] = (await planLaunch(16, undefined)).argv.slice(0, -2)
    const paths = ['secret', 'made'].map((name) => join(folder.path, name))
    expect(spawnSync(node, [...flags, '-e', script, ...paths], { encoding: 'utf8' }).stdout.trim()).toBe(
      'EvalError,ERR_ACCESS_DENIED,ERR_ACCESS_DENIED,ERR_ACCESS_DENIED',
    )
  })
})

describe("dsh's sandbox", () => {
  const children = []
  subscribe('child_process', ({ process: child }) => children.push(child))

  test.for(['workspace-write', 'danger-full-access'])('is read-only around the child in %s mode', async (mode) => {
    using folder = tempFolder()
    await using pipeline = await Pipeline.start({ mode })
    await pipeline.load(pluginWith(`await fs.writeFile('by-fs', ''); return 1`, 'workspace'))
    expect((await pipeline.call('t', {}, { workspace: folder.path })).value).toBe(1)

    const { spawnargs } = children.findLast((child) => child.spawnargs.includes('--permission'))
    const [launcher, ...args] = spawnargs.slice(0, spawnargs.indexOf('--permission'))
    const script = `try { require('node:fs').writeFileSync(process.argv[1], '') } catch { console.log('refused') }`
    const { stdout } = spawnSync(launcher, [...args, '-e', script, join(folder.path, 'by-child')], { encoding: 'utf8' })
    expect([stdout.trim(), existsSync(join(folder.path, 'by-fs'))]).toEqual(['refused', true])
  })

  test.for(['SANDBOX_UNAVAILABLE', 'REMOTE_WORKSPACE'])('is left out where the host says %s', async (code) => {
    expect(await valueOf('return 1', { confine: () => Promise.reject(new ToolError(code, 'none')) })).toBe(1)
  })

  test('that cannot start the child stops the call, but in full access', async () => {
    const broken = { config: { memoryLimitMb: 47 }, confine: async () => [process.execPath, '-e', 'process.exit(3)'] }
    expect((await run('return 1', broken)).error.message).toContain('did not start (exit code 3)')
    expect(await valueOf('return 1', { ...broken, mode: 'danger-full-access' })).toBe(1)
  })
})
