import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { valuesOf } from '../recipe/index.ts'
import { fillRequest } from './request.ts'
import { retryAfterMs } from './retry.ts'

const request = (template, args, base = 'https://api.example.com') =>
  fillRequest({ method: 'POST', path: '/', query: [], headers: {}, ...template }, new URL(base), valuesOf(args, {}))

test('any value is refused, or arrives whole in its own place', async () => {
  const piece = fc.constantFrom(
    '.',
    '..',
    '/',
    '\\',
    '%2e',
    '%2F',
    '?',
    '#',
    '@',
    '&',
    '=',
    '+',
    ' ',
    ':',
    '\t',
    '\n',
    '"',
    '{v}',
    '中',
    'a',
  )
  const template = { path: '/items/{v}/parts', query: [['q', '{v}']], body: { text: 'x{v}' } }
  const property = fc.property(fc.string({ unit: piece, maxLength: 5 }), (v) => {
    if (v === '' || v === '.' || v.split(/[/\\]/).includes('..'))
      return void expect(() => request(template, { v })).toThrow('another path')
    const { url, body } = request(template, { v })
    expect(url.origin + url.hash).toBe('https://api.example.com')
    expect(url.pathname.split('/').map(decodeURIComponent)).toEqual(['', 'items', v, 'parts'])
    expect([...url.searchParams]).toEqual([['q', v]])
    expect(JSON.parse(body)).toEqual({ text: `x${v}` })
  })
  await fc.assert(property, { seed: 1, numRuns: 1000 })
})

test('lists, optional values and types', () => {
  const template = {
    path: '/files/{parts}',
    query: [
      ['tag', '{parts}'],
      ['gone', '{unset}'],
      ['n', '{n}'],
    ],
    headers: { 'x-tags': '{parts}', 'x-gone': '{unset}' },
    body: { n: '{n}', parts: '{parts}', gone: '{unset}', deep: [{ on: '{on}' }, '{unset}', null] },
  }
  const { url, headers, body } = request(template, { parts: ['a b', 'c'], n: 0, on: false }, 'http://127.0.0.1:1/api/')
  expect(url.href).toBe('http://127.0.0.1:1/api/files/a%20b/c?tag=a%20b&tag=c&n=0')
  expect(Object.fromEntries(headers)).toEqual({ 'content-type': 'application/json', 'x-tags': 'a b, c' })
  expect(JSON.parse(body)).toEqual({ n: 0, parts: ['a b', 'c'], deep: [{ on: false }, null] })
  expect(() => request(template, { parts: [] })).toThrow('another path')
})

test('a header stays one line', () => {
  expect(() => request({ headers: { a: '{v}' } }, { v: 'x\r\nHost: other' })).toThrow('one line of ASCII')
})

test.each([
  ['2', 2000],
  ['Thu, 01 Jan 1970 00:00:15 GMT', 5000],
  ['Thu, 01 Jan 1970 00:00:01 GMT', 0],
  ['soon', undefined],
  [null, undefined],
])('Retry-After %j', (header, ms) => {
  expect(retryAfterMs(header, 10_000)).toBe(ms)
})
