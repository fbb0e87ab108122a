import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeEach, expect, test } from 'vitest'
import { loopbackServer } from '../../testing/index.ts'
import { run } from './run-body.ts'

const KEY = 'sk/9f8e+7d"6c5b4a'
const seen = { bound: [], other: [] }

async function serverFor(name) {
  return loopbackServer(async (request, response) => {
    const { pathname, searchParams, search } = new URL(request.url, 'http://host')
    const { authorization, 'x-key': key } = request.headers
    const got = { query: searchParams.get('key') ?? undefined, authorization, key, body: await text(request) }
    seen[name].push(got)
    if (pathname === '/away') return response.writeHead(307, { location: `${other.url}/back${search}` }).end()
    if (pathname === '/back') return response.writeHead(307, { location: `${bound.url}/echo` }).end()
    if (pathname === '/moved') return response.writeHead(307, { location: '/echo' }).end()
    const echo = JSON.stringify(got)
    response.writeHead(200, { 'x-echo': key ?? '' })
    // In two parts, the first of which ends inside the key.
    response.write(echo.slice(0, 16))
    await sleep(10)
    response.end(echo.slice(16))
  })
}

const [bound, other] = [await serverFor('bound'), await serverFor('other')]
afterAll(() => Promise.all([bound, other].map((server) => server[Symbol.asyncDispose]())))
beforeEach(() => void Object.assign(seen, { bound: [], other: [] }))

function runWithKey(code, more) {
  return run(code, {
    args: { bound: bound.url, other: other.url, boundHost: bound.host, otherHost: other.host },
    config: { allowHosts: [bound.host, other.host] },
    keys: { credentials: ['KEY', 'UNSET'], hosts: [bound.host] },
    credential: async (name) => (name === 'KEY' ? KEY : undefined),
    ...more,
  })
}

test.for([
  [`'/echo', { headers: { 'x-key': env.KEY } }`, { key: KEY }],
  [`'/moved', { headers: { authorization: 'Bearer ' + env.KEY } }`, { authorization: `Bearer ${KEY}` }],
  [
    `'/echo', { headers: { authorization: 'Basic ' + btoa('me:' + env.KEY) } }`,
    { authorization: `Basic ${btoa(`me:${KEY}`)}` },
  ],
  [`'/echo?' + new URLSearchParams({ key: env.KEY })`, { query: KEY }],
  [`'/echo', { method: 'POST', body: JSON.stringify({ é: env.KEY }) }`, { body: JSON.stringify({ é: KEY }) }],
  [`'/echo', { method: 'POST', body: new URLSearchParams({ k: env.KEY }) }`, { body: `k=${encodeURIComponent(KEY)}` }],
])('a bound host gets the key from %s, and the body cannot read its echo', async ([request, expected]) => {
  const code = `const r = await fetch(args.bound + ${request})
return [...[r.url, r.headers.get('x-echo'), await r.text(), env.KEY].join()].join(' ')`
  const { value } = await runWithKey(code)
  expect(seen.bound.at(-1)).toMatchObject(expected)
  expect(value.replaceAll(' ', '')).toContain('[KEY]')
  expect(value.replaceAll(' ', '')).not.toMatch(/9f8e|6c5b4a|bWU6/)
})

test.for([
  [`args.other, { headers: { 'x-key': env.KEY } }`, 'may be sent only to'],
  [`args.other, { method: 'POST', body: env.KEY }`, 'may be sent only to'],
  [`args.other + '/' + args.boundHost + '?key=' + env.KEY`, 'may be sent only to'],
  [`'http://' + args.boundHost + '@' + args.otherHost + '/?key=' + env.KEY`, 'may be sent only to'],
  [`'http://me:' + env.KEY + '@' + args.boundHost`, "URL's host or login"],
  [`'http://' + env.KEY + '.localhost'`, "URL's host or login"],
  [`args.bound, { headers: { host: args.otherHost, 'x-key': env.KEY } }`, 'Host header'],
  [`args.bound, { headers: { 'x-key': env.UNSET } }`, 'UNSET is not set'],
])('nothing is sent for %s', async ([request, reason]) => {
  expect((await runWithKey(`await fetch(${request})`)).error.message).toContain(reason)
  expect(seen).toEqual({ bound: [], other: [] })
})

test('plain http needs the host in allowHosts too', async () => {
  const outcome = await runWithKey(`await fetch(args.bound + '?key=' + env.KEY)`, { config: {} })
  expect(outcome.error.message).toContain('only over https')
})

test('a redirect takes the key nowhere else, nor back again', async () => {
  const init = `{ method: 'POST', headers: { 'x-key': env.KEY }, body: env.KEY }`
  expect((await runWithKey(`return (await fetch(args.bound + '/away?key=' + env.KEY, ${init})).status`)).value).toBe(
    200,
  )
  const [first, ...later] = [...seen.bound, ...seen.other]
  expect(first).toMatchObject({ query: KEY, key: KEY, body: KEY })
  expect(later).toHaveLength(2)
  expect(JSON.stringify(later)).not.toContain('9f8e')
})

test('a key that the body comes by in another way is masked in results, logs and errors', async () => {
  const args = { found: KEY }
  expect(await runWithKey('console.log(args.found); return [args.found]', { args })).toMatchObject({
    value: ['[KEY]'],
    logs: [{ text: '[KEY]' }],
  })
  expect((await runWithKey('throw new Error(args.found)', { args })).error.message).toBe('[KEY]')
})
