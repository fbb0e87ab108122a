import { buffer } from 'node:stream/consumers'
import { afterAll, expect, test } from 'vitest'
import { loopbackServer } from '../../testing/index.ts'
import { inPlainNode, run, valueOf } from './run-body.ts'

const server = await loopbackServer(async (request, response) => {
  const { url, method, headers } = request
  if (url === '/moved') return response.writeHead(302, { location: '/echo' }).end()
  if (url === '/empty') return response.writeHead(204).end()
  if (url === '/stalls') return response.writeHead(200).write('start')
  if (url === '/silent') return
  if (url === '/large') return response.end('\uFEFF' + '汉'.repeat(3e5))
  const body = (await buffer(request)).toString('hex')
  response.writeHead(url === '/missing' ? 404 : 200, { 'x-reply': 'yes', 'set-cookie': ['a=1', 'b=2'] })
  response.end(JSON.stringify({ method, body, type: headers['content-type'], key: headers['x-key'] }))
})
afterAll(() => server[Symbol.asyncDispose]())

test.for([
  `const r = await get('/missing'); return [r.ok, r.status, r.statusText, r.headers.get('X-Reply'), r.headers.getSetCookie(), await r.json(), r.bodyUsed]`,
  `return (await get('/echo', { method: 'post', headers: { 'X-Key': 1 }, body: 'é' })).json()`,
  `return (await get('/echo', { method: 'PUT', headers: [['content-type', 'a/b']], body: new Uint16Array([1, 2, 3]).subarray(1) })).text()`,
  `return (await get('/echo', { method: 'POST', body: new URLSearchParams({ a: 'b c' }) })).json()`,
  `const r = await fetch(new URL('/moved', args.url)); return [r.redirected, r.url, (await r.arrayBuffer()).byteLength]`,
  `const r = await get('/moved', { redirect: 'manual' }); return [r.status, r.headers.get('location')]`,
  `return get('/moved', { redirect: 'error' })`,
  `return get('/echo', { body: 'on a GET' })`,
  `const r = await get('/empty'); return [r.body, await r.text()]`,
  `const r = await get('/echo'); await r.text(); return r.text()`,
  `const r = await get('/echo'); const copy = r.clone(); return [await r.json(), await copy.text()]`,
  `const text = await (await get('/large')).text(); return [text.length, text[0]]`,
  `let size = 0; for await (const chunk of (await get('/large')).body) size += chunk.length; return size`,
  `return get('/silent', { signal: AbortSignal.timeout(20) })`,
  `return get('/echo', { signal: AbortSignal.abort() })`,
  `const c = new AbortController(); const r = await get('/stalls', { signal: c.signal }); setTimeout(() => c.abort(), 5); return r.text()`,
  `return Promise.all(Array.from({ length: 80 }, (_, n) => get('/echo', { headers: { 'x-key': n } }).then((r) => r.json())))`,
  `return (await fetch('data:,a%20b')).text()`,
])('as in Node: %s', async (statements) => {
  const code = `const get = (path, init) => fetch(args.url + path, init)
return (async () => { ${statements} })().catch((error) => error.name)`
  const args = { url: server.url }
  expect(await valueOf(code, { args, config: { allowHosts: [server.host] } })).toEqual(await inPlainNode(code, args))
})

test.for([
  ['text/plain; charset=GBK', ''],
  ['text/html', '<meta charset="gb2312">'],
])('text() honours the charset of %s %s', async ([type, start]) => {
  const bytes = Buffer.concat([Buffer.from(start), Buffer.from('c4e3bac3', 'hex')])
  await using legacy = await loopbackServer((_, response) => response.setHeader('content-type', type).end(bytes))
  const code = `return (await fetch('${legacy.url}')).clone().text()`
  expect(await valueOf(code, { config: { allowHosts: [legacy.host] } })).toBe(`${start}你好`)
})

test('loopback is closed by default, and everything with allowNetwork: false', async () => {
  const code = `\nreturn (await fetch('${server.url}')).status`
  expect((await run(code)).error).toMatchObject({ message: expect.stringMatching(/loopback.*allowHosts/), line: 2 })
  await expect(valueOf(code, { config: { allowNetwork: false, allowHosts: [server.host] } })).rejects.toThrow(
    'allowNetwork',
  )
})

test('a download ends with its call', async () => {
  const closed = Promise.withResolvers()
  await using endless = await loopbackServer((_, response) =>
    response.on('close', () => closed.resolve(true)).write('x'),
  )
  await valueOf(`return (await fetch('${endless.url}')).status`, { config: { allowHosts: [endless.host] } })
  expect(await closed.promise).toBe(true)
})
