import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { loopbackServer } from '../../testing/index.ts'
import { resultText } from '../index.ts'
import { run, valueOf } from './run-body.ts'

describe('timeoutMs', () => {
  test.for([
    ['a loop that catches', 'for (;;) try { for (;;); } catch {}'],
    ['a regular expression', `/(a+)+$/.test('a'.repeat(60) + '!')`],
    ['a long built-in', `'a'.repeat(2e7).lastIndexOf('a'.repeat(1e7) + 'b')`],
    ['endless promises', 'for (;;) await 0'],
    ['a long timer', 'await new Promise((done) => setTimeout(done, 1e7))'],
    ['a promise that nothing settles', 'await new Promise(() => {})'],
    ['a getter in the result', 'return { get a() { for (;;); } }'],
    ['a blocking wait', 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)'],
    [
      'a key derivation',
      `await crypto.subtle.deriveBits({ name: 'PBKDF2', hash: 'SHA-512', salt: new Uint8Array(1), iterations: 2e9 }, await crypto.subtle.importKey('raw', new Uint8Array(1), 'PBKDF2', false, ['deriveBits']), 256)`,
    ],
    ['a blocking key derivation', `crypto.pbkdf2Sync('a', 'b', 2e9, 8, 'sha512')`],
    ['a flood of logs', `for (;;) console.log('x'.repeat(5000), {})`],
  ])('stops %s, and the next call works', async ([, code]) => {
    const outcome = await run(code, { config: { timeoutMs: 300 } })
    expect(outcome.error).toMatchObject({
      code: 'TOOL_TIMEOUT',
      message: expect.stringContaining('timeoutMs (300 ms)'),
    })
    expect(JSON.stringify(outcome.logs).length).toBeLessThan(20_000)
    expect(await valueOf('return 1')).toBe(1)
  })
})

describe('memoryLimitMb', () => {
  const config = { memoryLimitMb: 16 }

  test.for([
    ['objects', 'const all = []; for (;;) all.push({ n: all.length })'],
    ['a Map', 'const all = new Map(); for (;;) all.set(all.size, [])'],
    ['a chain of small objects', 'let last; for (;;) last = { last }'],
    ['buffers, even under catch', 'const all = []; for (;;) try { all.push(new Uint8Array(1e6)) } catch {}'],
    ['a resizable buffer', 'new ArrayBuffer(1, { maxByteLength: 6e8 }).resize(6e8)'],
    ['a growable shared buffer', 'new SharedArrayBuffer(1, { maxByteLength: 6e8 }).grow(6e8)'],
    [
      'many resizable buffers',
      `const all = []; for (;;) { const b = new ArrayBuffer(0, { maxByteLength: 1e7 }); b.resize(1e7); all.push(new Uint8Array(b).fill(1)) }`,
    ],
    ['shared buffers', 'const all = []; for (;;) all.push(new Uint8Array(new SharedArrayBuffer(1e6)).fill(1))'],
    ['a buffer that is never written to', 'return new Float64Array(1e8).length'],
    ['a buffer filled by one built-in', 'return new Uint8Array(1e9).fill(1).length'],
    ['a transferred buffer', 'return new ArrayBuffer(1).transfer(1e9).byteLength'],
    [
      'buffers held across a wait',
      'const kept = Buffer.alloc(3e7); await new Promise((done) => setTimeout(done, 1)); return kept.length',
    ],
    ['Blobs', `const all = []; for (;;) all.push(new Blob(['x'.repeat(1e6)]))`],
    [
      'native objects',
      `const all = [], text = 'x '.repeat(1e5); for (;;) all.push(new Intl.Segmenter().segment(text))`,
    ],
    ['scrypt', `crypto.scryptSync('a', 'b', 8, { N: 2 ** 20, maxmem: 2e9 })`],
    ['one string', `return 'x'.repeat(1e8)`],
    ['a result that only fits while it is Latin-1', `return 'é'.repeat(9e6)`],
    ['URLs', `const all = []; for (;;) all.push(new URL('http://a.example/' + 'x'.repeat(1e5)))`],
    ['timers', 'for (;;) setTimeout(() => {}, 1e6)'],
    ['requests that are never awaited', `for (;;) fs.readFile('a')`],
  ])('stops %s, and the next call works', async ([, code]) => {
    expect((await run(code, { config, scope: 'workspace' })).error).toMatchObject({
      code: 'MEMORY_LIMIT',
      message: expect.stringContaining('memoryLimitMb (16 MB)'),
    })
    expect(await valueOf('return new Uint8Array(1e7).length', { config })).toBe(1e7)
  })

  test('stops huge arguments', async () => {
    expect((await run('return 1', { config, args: { text: 'x'.repeat(5e7) } })).error?.code).toBe('MEMORY_LIMIT')
  })

  test('stops a decompression bomb', async () => {
    const args = { bomb: gzipSync(Buffer.alloc(5e7)).toString('base64') }
    const code = `return new Response(new Blob([Buffer.from(args.bomb, 'base64')]).stream().pipeThrough(new DecompressionStream('gzip'))).text()`
    expect((await run(code, { config, args })).error?.code).toBe('MEMORY_LIMIT')
  })

  test('keeps the first console lines of a body that it has to kill', async () => {
    expect((await run(`console.log('before'); let last; for (;;) last = { last }`, { config })).logs).toEqual([
      { level: 'log', text: 'before' },
    ])
  })

  test('stops a response that never ends', async () => {
    await using server = await loopbackServer((_, response) => {
      const pour = () => response.write(Buffer.alloc(1e6))
      response.on('drain', pour)
      pour()
    })
    const outcome = await run(`await (await fetch('${server.url}')).text()`, {
      config: { ...config, allowHosts: [server.host] },
    })
    expect(outcome.error?.code).toBe('MEMORY_LIMIT')
  })

  test('does not count dropped formatters', async () => {
    const code = `for (let n = 0; n < 5000; n++) new Date(n).toLocaleString('en', { timeZone: 'Asia/Tokyo' }); return 1`
    expect(await valueOf(code, { config })).toBe(1)
  })

  test('does not count garbage, cyclic or not', async () => {
    const code =
      'const kept = new Uint8Array(8e6); for (let n = 0; n < 500; n++) { const a = { data: new Uint8Array(1e5) }; a.self = a } return kept.length'
    expect(await valueOf(code, { config })).toBe(8e6)
  })
})

test('maxCodeBytes counts bytes', async () => {
  expect((await run(`return '汉字'`, { config: { maxCodeBytes: 14 } })).error?.message).toContain(
    '15 bytes, more than maxCodeBytes (14)',
  )
})

test('maxResultChars cuts the text once, between characters, and a huge value is only its cut text', async () => {
  expect(resultText('ab😀cd', 3)).toBe('ab\n[truncated at maxResultChars: 3 of 6 characters shown]')
  const config = { maxResultChars: 5 }
  expect(await valueOf('return [1, 2, 3, 4]', { config })).toEqual([1, 2, 3, 4])
  const huge = await valueOf(`return ['x'.repeat(1e7)]`, { config })
  expect(huge).toBe('["xxx\n[truncated at maxResultChars: 5 of 10000004 characters shown]')
  expect(resultText(huge, 5)).toBe(huge)
})

test('long console output keeps its start and its end', async () => {
  const { logs } = await run('for (let n = 1; n <= 1000; n++) console.log(n); return 0')
  expect([0, 100, 200].map((index) => logs[index].text)).toEqual(['1', '[800 lines left out]', '1000'])
})
