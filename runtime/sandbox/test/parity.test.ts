import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { inPlainNode, valueOf } from './run-body.ts'

// Before the first process starts, which takes the zone from here. This one has daylight saving and an odd past.
process.env.TZ = 'America/New_York'

/** Each gives its value, or the class of its error. */
const EXPRESSIONS = {
  numbers: [
    `(1234567.891).toLocaleString()`,
    `(1234567.891).toLocaleString('de-DE', { style: 'currency', currency: 'EUR' })`,
    `[NaN, -0, Infinity, 10n ** 25n].map((n) => n.toLocaleString('hi-IN'))`,
    `[1000.5, null, new Date(0), [2000]].toLocaleString('de-DE')`,
    `new Float64Array([1000.5]).toLocaleString('de-DE')`,
    `[1500, 2e6].map(new Intl.NumberFormat('zh-CN', { notation: 'compact' }).format)`,
    `Intl.NumberFormat('en').formatToParts(-1234.5)`,
    `new Intl.NumberFormat('en').formatRange(1, 5)`,
    `new Intl.NumberFormat('en').format('12345678901234567890.5')`,
    `new Intl.NumberFormat('en', { style: 'currency' })`,
    `(1).toLocaleString('not a locale')`,
    `[(1.005).toFixed(2), (1e21).toFixed(1), (0.1).toString(3), (123.456).toPrecision(4), 5e-7, 2 ** 70, (-1.5).toFixed(0)]`,
    `[parseFloat('1e3x'), parseInt('0x1f'), Number(' 12 '), Math.round(-2.5), Math.hypot(3, 4), 10 ** -5, 1.05 ** 10]`,
  ],
  dates: [
    `new Date(1e12).toLocaleString()`,
    `new Date(1e12).toLocaleDateString('ja-JP-u-ca-japanese', { dateStyle: 'full', timeZone: 'Asia/Tokyo' })`,
    `new Date(1e12).toLocaleTimeString([], { hour12: false })`,
    `[new Date(1e12) + '', new Date(1e12).toTimeString(), new Date(1e12).toUTCString(), new Date(NaN).toLocaleString()]`,
    `new Intl.DateTimeFormat().resolvedOptions()`,
    `new Intl.DateTimeFormat('en-GB', { timeZoneName: 'short' }).formatToParts(new Date(1e12))`,
    `new Intl.DateTimeFormat('en').formatRange(new Date(0), 1e10)`,
    `new Intl.DateTimeFormat('en', { timeZone: 'Mars/Olympus' })`,
    `[0, 1, 2, 3, 4, 5, 6, 7].flatMap((hour) => [new Date(2024, 2, 10, hour, 30), new Date(2024, 10, 3, hour, 30)])`,
    `[1, 3, 5].map((hour) => new Date(2024, 2, 9, hour).setDate(10))`,
    `[new Date(1880, 0, 1)].map((d) => [d, d.getFullYear(), d.getDate(), d.getSeconds(), d.getTimezoneOffset()])`,
    `['2024-02-30', '2024-13-01', '2024-03-10T03:30', '2024-1-5', '5 March', 'item 1', '1/2/24', '2024年1月5日', '', '2024-01-05 10:00 +8', '20240105'].map(Date.parse)`,
    `[new Date('March 7, 2021 10:00 EST'), new Date(new Date(5)), new Date(null), new Date(undefined), new Date('2024', '1')]`,
    `[Date.name, Date.length, typeof Date(), new Date() instanceof Date, new Date().constructor === Date, Date.UTC(2020, 1)]`,
    `new (class Day extends Date { get year() { return this.getFullYear() } })(2020, 5).year`,
  ],
  text: [
    `['z', 'Ä', 'a', 'B', 'é'].sort((a, b) => a.localeCompare(b))`,
    `['张', '啊', '李'].sort((a, b) => a.localeCompare(b, 'zh'))`,
    `['a10', 'a2', 'A1'].sort(new Intl.Collator(undefined, { numeric: true }).compare)`,
    `['a'.localeCompare('Á', 'en', { sensitivity: 'base' }), 'i'.toLocaleUpperCase('tr'), 'ß'.toUpperCase(), 'ΑΣ'.toLowerCase()]`,
    `[...new Intl.Segmenter('zh', { granularity: 'word' }).segment('今天天气很好, ok')]`,
    `new Intl.Segmenter().segment('a👨‍👩‍👧b').containing(3)`,
    `new Intl.ListFormat('en').format(new Set(['a', 'b', 'c']).values())`,
    `[1, 2, 11].map((n) => new Intl.PluralRules('en', { type: 'ordinal' }).select(n))`,
    `new Intl.RelativeTimeFormat('es', { numeric: 'auto' }).format(-1, 'day')`,
    `new Intl.DisplayNames(['fr'], { type: 'region' }).of('US')`,
    `[new Intl.Locale('zh').maximize().region, String(new Intl.Locale('en', { hourCycle: 'h23' })), (1e4).toLocaleString(new Intl.Locale('de'))]`,
    `[Intl.getCanonicalLocales('EN-us'), Intl.supportedValuesOf('currency').length, Intl.Collator.supportedLocalesOf(['de', 'xx'])]`,
    `Object.getOwnPropertyNames(Intl).sort()`,
    `['é'.normalize('NFD').length, 'Crème 汉字'.match(/\\p{Script=Han}+|(?<=è)\\w+/gu), 'a-b'.replace(/(?<x>a)/, '$<x>$&')]`,
  ],
  bytes: [
    `new TextDecoder('gbk').decode(new Uint8Array([0xc4, 0xe3, 0xba, 0xc3]))`,
    `['latin1', 'utf-16le', 'shift_jis', 'UTF8'].map((label) => [new TextDecoder(label).encoding, new TextDecoder(label).decode(new Uint8Array([0x80, 0xe9]))])`,
    `[false, true].map((ignoreBOM) => new TextDecoder('utf-8', { ignoreBOM }).decode(new Uint8Array([0xef, 0xbb, 0xbf, 65])))`,
    `[new TextDecoder()].map((d) => d.decode(new Uint8Array([0xe4, 0xbd]), { stream: true }) + d.decode(new Uint8Array([0xa0])))`,
    `new TextDecoder().decode(new TextEncoder().encode('abcdef').subarray(2, 4))`,
    `new TextDecoder().decode(new DataView(new Uint8Array([65, 66, 67]).buffer, 1))`,
    `new TextDecoder('utf-8', { fatal: true }).decode(new Uint8Array([0xff]))`,
    `new TextDecoder('nope')`,
    `[[...new TextEncoder().encode('a\\0😀\\ud800')], new TextEncoder().encodeInto('é😀', new Uint8Array(4)), new TextEncoder().encode().length]`,
    `[btoa('ÿ\\0'), atob(' /wA= '), atob('YQ')]`,
    `btoa('汉')`,
  ],
  urls: [
    `[new URL('../b c?x=1#h', 'HTTP://Bücher.example:80/a/d')].map((u) => [u, u.origin, u.port, u.hash])`,
    `[new URL('http://a.example/?a=1')].map((u) => (u.searchParams.append('q', 'a b&é'), u.searchParams.delete('a'), [u.href, u.search]))`,
    `[new URL('http://a.example/?a=1')].map((u, _, __, p = u.searchParams) => ((u.search = 'b=2'), [...p]))`,
    `[new URLSearchParams({ a: 1, b: undefined, c: [1, 2], d: "~*'\\0" }) + '', [...new URLSearchParams('?a=%zz+b&a&=&%E4%BD%A0%FF')]]`,
    `[new URLSearchParams(new URLSearchParams('a=1&a=2')) + '', new URLSearchParams('a=1&a=2').has('a', '3'), Object.fromEntries(new URLSearchParams('a=1'))]`,
    `[URL.canParse('nope'), URL.parse('nope'), encodeURIComponent("é'()")]`,
    `new URL('nope')`,
    `['https://u:p%40@[::1]:8/a?#', 'mailto:a@b?x#y?z', 'file:///c', 'web+x:/.//p', 'ws://a:80?', 'x://u@h#a', 'blob:https://a.example/id'].map((text) => ['origin', 'protocol', 'username', 'password', 'host', 'hostname', 'port', 'pathname', 'search', 'hash'].map((part) => new URL(text)[part]))`,
    `[...new Headers([['B', ' 1 '], ['a', 'é'], ['b', '2']])]`,
  ],
  values: [
    `[structuredClone({ d: new Date(5), m: new Map([[1, new Set([2])]]), r: /a/gi, b: new Uint8Array([1]), e: new RangeError('x'), n: -0, big: 1n, u: undefined })].map((c) => [c.d, c.d instanceof Date, [...c.m.get(1)], c.r + '', c.b[0], c.e instanceof RangeError, c.big + '', Object.keys(c)])`,
    `[structuredClone({ s: '\\ud800\\0', o: new (class { a = 1 })(), a: [1, , 3], ['__proto__']: 1 })].map((c) => [c, 1 in c.a])`,
    `structuredClone(() => {})`,
    `[Object.groupBy([1, 2, 3], (n) => n % 2), [3, 1, 10].toSorted(), [...new Set([1]).union(new Set([2]))], Object.keys({ b: 1, 2: 1, 1: 1 })]`,
    `JSON.stringify({ a: [1e21, '\\ud800\\u2028'], b: undefined }, null, 2)`,
    `(function depth(n) { return n && 1 + depth(n - 1) })(8000)`,
    `(function forever() { forever() })()`,
    `[eval('1 + 2'), new Function('a', 'return a * 2')(4)]`,
  ],
  buffers: [
    `['base64', 'base64url', 'hex', 'latin1', 'utf16le'].map((e) => Buffer.from('é汉?>').toString(e) + Buffer.from('w6k_', e).length)`,
    `[Buffer.concat([Buffer.from('ab'), new Uint8Array([99])]).subarray(1) + '', Buffer.from([1, 2, 3, 4]).readUInt32BE(), Buffer.byteLength('汉'), Buffer.alloc(2, 'a'), Buffer.from('abc').indexOf('c'), Buffer.isBuffer(Buffer.from('')), Buffer.from('abc').toString('utf8', 1, 2)]`,
    `Buffer.from('a', 'gbk')`,
    `[new File(['a', new Uint8Array([98]), new Blob(['c'])], 'n', { type: 'A/b' })].map(async (f) => [f.name, f.size, f.type, await f.slice(1).text()])[0]`,
    `[new FormData()].map(async (form) => (form.append('a"é', 'x\\ny'), form.append('f', new Blob([new Uint8Array([0, 255])]), '汉.bin'), Promise.all([...(await new Response(form).formData())].map(async ([k, v]) => [k, v.name ?? v, v.type, v.bytes && [...(await v.bytes())]]))))[0]`,
    `[new Request('http://a.example', { method: 'post', body: 'x' }).clone()].map(async (r) => [r.url, r.method, [...r.headers], await r.text(), r.bodyUsed])[0]`,
    `Response.json({ a: 1 }, { status: 404 }).blob().then(async (blob) => [blob.type, await blob.text()])`,
  ],
  streams: [
    `Promise.all(['gzip', 'deflate', 'deflate-raw'].map((f) => new Response(new Blob(['汉'.repeat(1e4)]).stream().pipeThrough(new CompressionStream(f)).pipeThrough(new DecompressionStream(f))).text()))`,
    `new Response(new Response('nope').body.pipeThrough(new DecompressionStream('gzip'))).text()`,
    `[new CompressionStream('deflate')].map(async (s, _, __, w = s.writable.getWriter()) => (await w.write(new Uint8Array(5)), await w.close(), [...(await new Response(s.readable).bytes())]))[0]`,
    `Array.fromAsync(ReadableStream.from(['a\\ud83d', '\\ude00']).pipeThrough(new TextEncoderStream()).pipeThrough(new TextDecoderStream()))`,
  ],
  crypto: [
    `crypto.subtle.digest('SHA-256', new TextEncoder().encode('é')).then((digest) => [digest instanceof ArrayBuffer, ...new Uint8Array(digest)])`,
    `crypto.subtle.digest('MD5', new Uint8Array(1))`,
    `crypto.subtle.importKey('raw', Buffer.from('k'), { name: 'HMAC', hash: 'SHA-1' }, false, ['sign']).then(async (key) => [key.type, key.algorithm.hash, ...new Uint8Array(await crypto.subtle.sign('HMAC', key, new Uint8Array(2)))])`,
    `crypto.subtle.generateKey({ name: 'ECDSA', namedCurve: 'P-256' }, true, ['sign', 'verify']).then(async (pair, how = { name: 'ECDSA', hash: 'SHA-256' }, data = new Uint8Array(1)) => [await crypto.subtle.verify(how, pair.publicKey, await crypto.subtle.sign(how, pair.privateKey, data), data), (await crypto.subtle.exportKey('jwk', pair.publicKey)).crv])`,
    `crypto.subtle.generateKey({ name: 'AES-GCM', length: 128 }, false, ['decrypt']).then((key) => crypto.subtle.decrypt({ name: 'AES-GCM', iv: new Uint8Array(12) }, key, new Uint8Array(20)).catch((error) => error.name))`,
    `[crypto.randomUUID().length, crypto.getRandomValues(new Uint32Array(8)).some(Boolean)]`,
  ],
  async: [
    `new Promise((done, _, order = []) => { setTimeout(() => done(order), 1); setTimeout(() => order.push('late'), 1); queueMicrotask(() => order.push('micro')); clearTimeout(setTimeout(done).unref()) }).then((order) => order[0])`,
    `new Promise((done, _, n = 0) => { const id = setInterval((step) => (n += step) === 6 && (clearInterval(id), done(n)), 1, 2) })`,
    `[new AbortController()].map((c, _, __, seen = []) => (c.signal.addEventListener('abort', (e) => seen.push(e.type)), c.abort(), c.abort(1), [seen, c.signal.aborted, c.signal.reason.name, c.signal.reason instanceof Error]))`,
    `new Promise((done, _, s = AbortSignal.any([AbortSignal.timeout(1)])) => (s.onabort = () => done(s.reason.name)))`,
    `Promise.allSettled([Promise.reject(1), Array.fromAsync((async function* () { yield 2 })())])`,
  ],
}

describe.for(Object.entries(EXPRESSIONS))('%s', ([, expressions]) => {
  test.for(expressions)('as in Node: %s', async (expression) => {
    const code = `try { return JSON.stringify(await (${expression})) } catch (error) { return [error.name, error.constructor.name] }`
    expect(await valueOf(code)).toEqual(await inPlainNode(code))
  })
})

test('any URL is read as in Node', async () => {
  const pieces = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 })
  const host = pieces('a', 'b', 'Z', '.', '-', '1', '0x', 'xn--', ':80', '@')
  const rest = pieces('/', 'a', '.', '%2e', '%', '?', '#', '&', '=', '+', ':', '@', '~', ' ', "'", 'é', '\\')
  const url = fc.tuple(host, rest).map(([name, path]) => `http://${name}/${path}`)
  const args = { urls: await fc.sample(url, { seed: 3, numRuns: 5000 }) }
  const code = `return args.urls.map((text) => URL.parse(text)).map((url) => url &&
  [url.href, url.origin, url.username, url.hostname, url.port, url.pathname, url.search, url.hash, [...url.searchParams]])`
  expect(await valueOf(code, { args })).toEqual(await inPlainNode(code, args))
})
