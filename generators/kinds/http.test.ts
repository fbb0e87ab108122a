import { readFileSync, readdirSync, symlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { afterEach, expect, test, vi } from 'vitest'
import { loopbackServer, tempFolder } from '../../runtime/testing/index.ts'
import { toolFromSpec } from '../test/tool-from-spec.ts'

const SECRET = 'sk/prod+1"2&3'
const TEXT = { type: 'string', required: true }
const API = 'https://api.example.com'

afterEach(() => vi.unstubAllEnvs())

/** The API is the listener, on loopback, which is also the declared origin. */
async function call(listener, { request, ...spec } = {}, config = {}) {
  const seen = []
  await using api = await loopbackServer((incoming, response) => listener(response, incoming, seen.push(incoming)))
  await using pipeline = await toolFromSpec(
    { kind: 'http', request: { url: `${api.url}/items`, ...request }, ...spec },
    { config },
  )
  return { ...(await pipeline.call('probe', {})), seen }
}
const json = (response, body, status = 200) =>
  response.writeHead(status, { 'content-type': 'application/json' }).end(body)

test.each([
  [{ request: { url: 'https://{a}.example.com/' }, parameters: { a: TEXT } }, 'placeholder in its origin'],
  [{ request: { url: 'https://example.com{a}' }, parameters: { a: TEXT } }, 'placeholder in its origin'],
  [{ request: { url: 'file:///etc' } }, 'whole http or https URL'],
  [{ request: { url: 'https://me:pw@example.com' } }, 'holds a login'],
  [{ request: { url: `${API}/{a}` }, parameters: { a: { type: 'string' } } }, 'cannot be left out'],
  [{ request: { url: API, headers: { Host: 'other' } } }, 'would change the origin'],
  [{ request: { url: API, headers: { Authorization: 'Bearer abc' } } }, 'would be published'],
  [{ request: { url: API, body: {} } }, 'cannot be sent with GET'],
  [{ request: { url: `${API}/{pet.id}` } }, 'has {pet.id}, which is not declared'],
  [
    { request: { url: `${API}/{pet.id}` }, parameters: { pet: { type: 'object', properties: { id: TEXT } } } },
    'cannot be left out',
  ],
  [
    { request: { url: `${API}/{a}`, styles: { a: { style: 'form' } } }, parameters: { a: TEXT } },
    'simple, label, matrix',
  ],
  [{ request: { url: API, styles: { a: { style: 'form' } } } }, 'has no effect'],
  [{ request: { url: `${API}/{a}`, files: ['a'] }, parameters: { a: TEXT } }, 'only in the body'],
  [{ request: { url: API, method: 'PUT', headers: { 'Content-Type': 'text/xml' }, body: { a: 1 } } }, 'must be text'],
  [{ request: { url: API }, credential: { name: 'ghp_abc' } }, 'never the secret itself'],
])('the spec %j is refused', async (spec, message) => {
  await expect(toolFromSpec({ kind: 'http', ...spec })).rejects.toThrow(message)
})

test('JSON is exact and trimmed, and other bodies are text in their charset', async () => {
  const listing = (response) => json(response, '{"items": [{"id": 12345678901234567891, "x": 1}]}')
  expect(await call(listing, { response: { query: 'items[*].id' } })).toMatchObject({
    text: '[12345678901234567891]',
    value: { status: 200 },
  })
  const chinese = (response) =>
    response.writeHead(200, { 'content-type': 'text/plain; charset=GBK' }).end(Buffer.from('d6d0cec4', 'hex'))
  expect((await call(chinese)).text).toBe('中文')
  expect((await call((response) => json(response, '', 204))).text).toBe('Status 204, with an empty body.')
})

test('an error has the status and the start of the body', async () => {
  const { error, code } = await call((response) => response.writeHead(404).end(`No such item.${'x'.repeat(1e6)}`))
  expect(error).toMatch(/^GET http:\S+\/items answered with status 404: No such item\.x{900,1000}…$/)
  expect(code).toBe('HTTP_ERROR')
})

test('a write whose answer cannot be read says that it succeeded', async () => {
  const request = { method: 'POST' }
  const notGzip = (response) => response.writeHead(201, { 'content-encoding': 'gzip' }).end('plain text')
  const outcomes = [
    await call(notGzip, { request }),
    await call((response) => response.writeHead(201).end('Created'), { request, response: { query: 'id' } }),
  ]
  for (const { error } of outcomes) expect(error).toMatch(/status 201, but .* The request itself succeeded/s)
})

test('a query narrows an answer of over 10 MB', async () => {
  const large = (response) => json(response, `{"filler":"${'x'.repeat(11e6)}","id":7}`)
  expect((await call(large, { response: { query: 'id' } })).text).toBe('7')
})

test('the size limit and the deadline hold', async () => {
  expect((await call((response) => response.write('x'.repeat(101)), { response: { maxBytes: 100 } })).code).toBe(
    'RESPONSE_TOO_LARGE',
  )
  expect((await call((response) => response.write('x'), { timeoutMs: 300 })).error).toContain('timed out after 300ms')
})

test.each([
  ['GET', 429, '0', 2, 3],
  ['PUT', 503, '0', 99, 4],
  ['POST', 503, '0', 2, 1],
  ['GET', 500, '0', 2, 1],
  ['GET', 429, '3600', 2, 1],
])('%s, on %d with Retry-After %s for the first %d, is sent %d times', async (method, status, wait, busyFor, times) => {
  const busy = (response, _incoming, count) =>
    response.writeHead(count > busyFor ? 200 : status, { 'retry-after': wait }).end('body')
  const { seen, text } = await call(busy, { request: { method } })
  expect(seen).toHaveLength(times)
  expect(text).toContain(times > busyFor ? 'body' : `status ${status} (Retry-After: ${wait})`)
})

test.each([
  [{}, (incoming) => incoming.headers.authorization, `Bearer ${SECRET}`],
  [{ scheme: 'Basic' }, (incoming) => incoming.headers.authorization, `Basic ${btoa(SECRET)}`],
  [{ header: 'X-Key' }, (incoming) => incoming.headers['x-key'], SECRET],
  [{ cookie: 'key' }, (incoming) => decodeURIComponent(incoming.headers.cookie), `key=${SECRET}`],
  [{ query: 'key' }, (incoming) => new URL(incoming.url, API).searchParams.get('key'), SECRET],
])(
  'the credential %j reaches the API, and neither a result, an error nor another origin',
  async (place, read, expected) => {
    vi.stubEnv('API_KEY', `${SECRET}\n`)
    const spec = { credential: { name: 'API_KEY', ...place } }
    for (const status of [200, 401]) {
      const echo = (response, { url, headers }) =>
        json(response, JSON.stringify({ url, headers }).replaceAll('/', '\\/'), status)
      const { seen, ...outcome } = await call(echo, spec)
      expect(read(seen[0])).toBe(expected)
      expect(outcome.text).toContain('[API_KEY]')
      expect(JSON.stringify(outcome)).not.toMatch(new RegExp(`prod|${btoa(SECRET).slice(0, 8)}`))
    }

    const reached = []
    await using other = await loopbackServer(({ url, headers }, response) =>
      response.end(String(reached.push({ url, headers }))),
    )
    const redirect = (response, { url }) => response.writeHead(307, { location: other.url + url }).end()
    expect((await call(redirect, spec)).error).toContain('loopback')
    expect(reached).toEqual([])
    expect((await call(redirect, spec, { allowHosts: [other.host] })).text).toBe('1')
    expect(JSON.stringify(reached)).not.toMatch(/prod|authorization/)
  },
)

test('a missing credential is named, unless it is optional', async () => {
  const ok = (response) => response.end('ok')
  expect(await call(ok, { credential: { name: 'UNSET_KEY' } })).toMatchObject({
    error: expect.stringContaining('UNSET_KEY is not set'),
    seen: [],
  })
  expect((await call(ok, { credential: { name: 'UNSET_KEY', optional: true } })).text).toBe('ok')
})

test('paging, count and rate-limit headers reach the model and Code Mode, and others do not', async () => {
  const headers = { link: '</items?page=2>; rel="next"', 'x-ratelimit-remaining': '0', 'x-total-count': '41' }
  const page = (status) => (response) =>
    response.writeHead(status, { ...headers, 'x-account': '1', 'set-cookie': 'a=b' }).end('[]')
  const { text, value } = await call(page(200))
  expect(value.headers).toEqual(headers)
  expect(text).toBe('[]\n[link: </items?page=2>; rel="next"]\n[x-ratelimit-remaining: 0]\n[x-total-count: 41]')
  expect((await call(page(403))).error).toContain('[x-ratelimit-remaining: 0]')
})

test('a file is sent from the workspace, and from nowhere else', async () => {
  const bytes = Buffer.from([0, 255, 13, 10])
  using folder = tempFolder({ 'in/照片.png': bytes, 'secret.txt': 'secret' })
  symlinkSync(join(folder.path, 'secret.txt'), join(folder.path, 'in/link'))
  const forms = []
  await using api = await loopbackServer(async (incoming, response) => {
    forms.push(await new Response(await buffer(incoming), { headers: incoming.headers }).formData())
    response.end()
  })
  const request = {
    method: 'POST',
    url: api.url,
    headers: { 'Content-Type': 'multipart/form-data' },
    body: { photo: '{path}' },
    files: ['path'],
  }
  await using pipeline = await toolFromSpec(
    { kind: 'http', parameters: { path: TEXT }, request },
    { workspace: join(folder.path, 'in') },
  )
  for (const path of ['../secret.txt', 'link', join(folder.path, 'secret.txt')])
    expect((await pipeline.call('probe', { path })).error).toContain('outside the workspace')
  await pipeline.call('probe', { path: '照片.png' })
  expect(forms).toHaveLength(1)
  expect(forms[0].get('photo')).toMatchObject({ name: '照片.png', type: 'image/png' })
  expect(Buffer.from(await forms[0].get('photo').bytes())).toEqual(bytes)
})

test('a binary answer becomes a new file, which in read-only mode is outside the workspace', async () => {
  using folder = tempFolder({ 'downloads/report.pdf': 'mine' })
  const headers = {
    'content-type': 'application/pdf',
    'content-disposition': 'attachment; filename="../../report.pdf"',
  }
  await using api = await loopbackServer((_incoming, response) => response.writeHead(200, headers).end('%PDF'))
  const download = async (options) => {
    await using pipeline = await toolFromSpec(
      { kind: 'http', request: { url: api.url } },
      { workspace: folder.path, ...options },
    )
    const { text, value } = await pipeline.call('probe', {})
    return { text, kept: readFileSync(resolve(folder.path, value.file), 'utf8') }
  }
  expect((await download({ mode: 'read-only' })).kept).toBe('%PDF')
  expect(readdirSync(join(folder.path, 'downloads'))).toEqual(['report.pdf'])
  expect((await download({ mode: 'workspace-write' })).text).toContain('saved as downloads/report-2.pdf')
  const read = (name) => readFileSync(join(folder.path, 'downloads', name), 'utf8')
  expect([read('report.pdf'), read('report-2.pdf')]).toEqual(['mine', '%PDF'])
})

test('a download keeps its bytes and its Chinese name, however the server spells that', async () => {
  using folder = tempFolder()
  const [encoded, gbk] = [encodeURIComponent('用户.csv'), Buffer.from([0xd3, 0xc3, 0xbb, 0xa7])]
  const names = [
    `filename=${encoded}`,
    `filename*=UTF-8''${encoded}`,
    `filename="${Buffer.from('用户.csv').toString('latin1')}"`,
  ]
  await using api = await loopbackServer((_incoming, response) => {
    const headers = { 'content-type': 'text/csv;charset=UTF-8', 'content-disposition': `attachment;${names.pop()}` }
    response.writeHead(200, headers).end(gbk)
  })
  await using pipeline = await toolFromSpec(
    { kind: 'http', request: { url: api.url } },
    { workspace: folder.path, mode: 'workspace-write' },
  )
  for (const name of ['用户.csv', '用户-2.csv', '用户-3.csv']) {
    expect((await pipeline.call('probe', {})).value.file).toBe(`downloads/${name}`)
    expect(readFileSync(join(folder.path, 'downloads', name))).toEqual(gbk)
  }
})

test('OAuth2 client credentials are exchanged once, and again when the token is revoked', async () => {
  vi.stubEnv('CLIENT', 'my-id:my-secret')
  const grants = []
  let valid
  await using api = await loopbackServer(async (incoming, response) => {
    const { authorization } = incoming.headers
    if (incoming.url !== '/token')
      return response.writeHead(authorization === `Bearer ${valid}` ? 200 : 401).end(authorization)
    valid = `token-number-${grants.push([authorization, String(await buffer(incoming))])}`
    const token = Buffer.from(JSON.stringify({ access_token: valid, expires_in: 3600 }), 'utf16le')
    response.writeHead(200, { 'content-type': 'application/json; charset=utf-16le' }).end(token)
  })
  const credential = { name: 'CLIENT', tokenUrl: `${API}/token`, scopes: ['read', 'write'] }
  await using pipeline = await toolFromSpec(
    { kind: 'http', request: { url: API }, credential },
    { config: { baseUrl: api.url } },
  )
  for (let calls = 0; calls < 2; calls++) expect((await pipeline.call('probe', {})).text).toBe('Bearer [CLIENT]')
  expect(grants).toEqual([[`Basic ${btoa('my-id:my-secret')}`, 'grant_type=client_credentials&scope=read+write']])
  valid = 'revoked'
  expect((await pipeline.call('probe', {})).text).toBe('Bearer [CLIENT]')
  expect(grants).toHaveLength(2)
})

test('an image answer is handed to dsh as one, whatever type it claims', async () => {
  const png = Buffer.from('89504e470d0a1a0a0000000d', 'hex')
  const { value } = await call((response) =>
    response.writeHead(200, { 'content-type': 'application/octet-stream' }).end(png),
  )
  expect(value.file).toMatch(/results.*items.*\.png$/)
})

test('nothing is saved in a remote workspace, or sent from it', async () => {
  using folder = tempFolder({ 'a.txt': 'local' })
  await using api = await loopbackServer((_incoming, response) =>
    response.writeHead(200, { 'content-type': 'application/zip' }).end('PK'),
  )
  const spec = {
    kind: 'http',
    parameters: { path: { type: 'string' } },
    request: { method: 'PUT', url: api.url, body: '{path}', files: ['path'] },
  }
  await using pipeline = await toolFromSpec(spec, { workspace: folder.path })
  pipeline.ctx.provide('ssh', {})
  expect((await pipeline.call('probe', {})).text).toMatch(/File saved at .*answer\.zip/)
  expect((await pipeline.call('probe', { path: 'a.txt' })).code).toBe('REMOTE_WORKSPACE')
  expect(readdirSync(folder.path)).toEqual(['a.txt'])
})
