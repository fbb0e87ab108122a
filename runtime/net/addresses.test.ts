import { expect, test } from 'vitest'
import { closedKind, closedKindOfHost, isAllowed } from './addresses.ts'
import { publicAnswers } from './route.ts'

test.for([
  ['127.0.0.1', 'loopback'],
  ['127.1', 'loopback'],
  ['2130706433', 'loopback'],
  ['0x7f.0.0.1', 'loopback'],
  ['LOCALHOST.', 'loopback'],
  ['app.localhost', 'loopback'],
  ['[::1]', 'loopback'],
  ['[::ffff:127.0.0.1]', 'loopback'],
  ['[64:ff9b::7f00:1]', 'loopback'],
  ['[::7f00:1]', expect.any(String)],
  ['[2002:7f00:1::]', 'reserved'],
  ['0', 'reserved'],
  ['[::]', 'reserved'],
  ['10.1.2.3', 'private'],
  ['172.31.0.1', 'private'],
  ['192.168.0.1', 'private'],
  ['100.64.0.1', 'private'],
  ['[fd00::1]', 'private'],
  ['169.254.1.1', 'link-local'],
  ['[fe80::1]', 'link-local'],
  ['224.0.0.1', 'reserved'],
  ['198.18.0.1', 'reserved'],
  ['172.32.0.1', undefined],
  ['[2606:4700::1]', undefined],
  ['[64:ff9b::808:808]', undefined],
  ['localhost.example', undefined],
])('the host %s is %s', ([host, kind]) => {
  expect(closedKindOfHost(new URL(`http://${host}/`))).toEqual(kind)
})

test("a VPN's stand-in addresses are open as DNS answers", () => {
  expect(closedKind('198.19.3.4', { fromDns: true })).toBeUndefined()
})

test('only the public answers of a name are used', () => {
  const [local, open] = ['10.0.0.1', '8.8.8.8'].map((address) => ({ address, family: 4 }))
  expect(publicAnswers('a.example', [local, open])).toEqual([open])
  expect(() => publicAnswers('a.example', [local])).toThrow('a.example is a private address')
})

test.for([
  ['localhost', 'http://localhost:3000', true],
  [' LocalHost:3000 ', 'http://localhost:3000', true],
  ['localhost:3000', 'http://localhost:3001', false],
  ['localhost:80', 'http://localhost', true],
  ['localhost:80', 'https://localhost', false],
  ['http://localhost:3000/api', 'http://localhost:3000', true],
  ['localhost', 'http://127.0.0.1', false],
  ['::1', 'http://[::1]:8080', true],
  ['[::1]:8080', 'http://[::1]:8081', false],
  ['*.corp.example', 'http://wiki.corp.example.', true],
  ['*.corp.example', 'http://evilcorp.example', false],
  ['corp.example', 'http://wiki.corp.example', false],
  ['', 'http://localhost', false],
])('allowHosts [%j] and %s: %s', ([entry, url, allowed]) => {
  expect(isAllowed(new URL(url), [entry])).toBe(allowed)
})
