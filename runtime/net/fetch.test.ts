import { promises as dns } from 'node:dns'
import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { loopbackServer } from '../testing/index.ts'
import { guardedFetch, readBody } from './index.ts'

/** Redirects when the query has `to`, and otherwise describes the request. */
async function echoServer() {
  const requests = []
  const server = await loopbackServer(async (request, response) => {
    requests.push(request.url)
    const query = new URL(request.url, 'http://x').searchParams
    if (query.has('to'))
      return response.writeHead(Number(query.get('status') ?? 302), { location: query.get('to') }).end()
    response.end(JSON.stringify({ method: request.method, headers: request.headers, body: await text(request) }))
  })
  return { ...server, requests, port: server.host.split(':')[1] }
}

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined)
  // No test asks a real resolver: these names are the test's own servers, and any other does not exist.
  vi.spyOn(dns, 'lookup').mockImplementation(async (name) => {
    if (name === 'inside.test') return [{ address: '127.0.0.1', family: 4 }]
    throw Object.assign(new Error(`getaddrinfo ENOTFOUND ${name}`), { code: 'ENOTFOUND' })
  })
})

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

test("leaves the agent of Node's own fetch in place", async () => {
  await using server = await echoServer()
  await fetch(server.url)
  const agent = () => globalThis[Symbol.for('undici.globalDispatcher.1')]
  const before = agent()
  await guardedFetch(server.url, {}, { trustedOrigin: server.url })
  expect(before).toBeDefined()
  expect(agent()).toBe(before)
})

test('refuses loopback by address, after DNS and after a redirect, and sends nothing there', async () => {
  await using closed = await echoServer()
  await using open = await echoServer()
  for (const url of [closed.url, `http://inside.test:${closed.port}`, `${open.url}/?to=${closed.url}`]) {
    await expect(guardedFetch(url, {}, { allowHosts: [open.host] })).rejects.toMatchObject({
      code: 'ADDRESS_REFUSED',
      message: expect.stringMatching(/loopback address.*allowHosts/),
    })
  }
  expect(closed.requests).toEqual([])
})

test.for([
  [301, 'GET', ''],
  [303, 'GET', ''],
  [307, 'POST', 'data'],
])('a POST redirected with %i arrives as %s', async ([status, method, body]) => {
  await using server = await echoServer()
  const request = { method: 'POST', body: 'data', headers: { authorization: 'a' } }
  const response = await guardedFetch(`${server.url}/?to=/end&status=${status}`, request, { trustedOrigin: server.url })
  expect(response).toMatchObject({ redirected: true, url: `${server.url}/end` })
  expect(await response.json()).toMatchObject({ method, body, headers: { authorization: 'a' } })
})

test('credentials stay with their origin, and with a trusted origin so do all headers', async () => {
  await using first = await echoServer()
  await using second = await echoServer()
  const request = { headers: { authorization: 'a', 'x-key': 'b', accept: 'text/csv' } }
  const arrived = async (policy) => {
    const { headers } = await (await guardedFetch(`${first.url}/?to=${second.url}`, request, policy)).json()
    return [headers.authorization, headers['x-key'], headers.accept]
  }
  expect(await arrived({ allowHosts: ['127.0.0.1'] })).toEqual([undefined, 'b', 'text/csv'])
  expect(await arrived({ allowHosts: [second.host], trustedOrigin: first.url })).toEqual([
    undefined,
    undefined,
    'text/csv',
  ])
  await expect(arrived({ trustedOrigin: first.url })).rejects.toThrow('loopback')
})

test('names a redirect loop and a scheme that is not http', async () => {
  await using server = await loopbackServer((request, response) =>
    response.writeHead(302, { location: request.url === '/file' ? 'file:///nothing' : '/' }).end(),
  )
  const policy = { trustedOrigin: server.url }
  await expect(guardedFetch(server.url, {}, policy)).rejects.toThrow('more than 20 redirects')
  await expect(guardedFetch(`${server.url}/file`, {}, policy)).rejects.toThrow('only http and https')
})

test("uses the user's proxy, which opens no closed address", async () => {
  await using proxy = await echoServer()
  vi.stubEnv('HTTP_PROXY', proxy.host)
  vi.stubEnv('NO_PROXY', 'direct.test')
  expect((await guardedFetch('http://outside.test/page')).status).toBe(200)
  await expect(guardedFetch(`http://inside.test:${proxy.port}`)).rejects.toThrow('loopback')
  await expect(guardedFetch('http://direct.test/')).rejects.toThrow('ENOTFOUND')
  expect(proxy.requests).toEqual(['http://outside.test/page'])
})

test('the size limit counts decompressed bytes', async () => {
  await using server = await loopbackServer((_, response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(1e6))),
  )
  const read = async (limit) => readBody(await guardedFetch(server.url, {}, { trustedOrigin: server.url }), limit)
  expect(await read(1000)).toMatchObject({ bytes: { length: 1000 }, isCut: true })
  expect(await read(1e6)).toMatchObject({ bytes: { length: 1e6 }, isCut: false })
})
