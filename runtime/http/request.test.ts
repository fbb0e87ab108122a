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

const LIST = ['a b', 'c,d']
const OBJECT = { r: 1, g: 'x y' }

test.each([
  ['simple', false, 'a%20b,c%2Cd', 'r,1,g,x%20y'],
  ['simple', true, 'a%20b,c%2Cd', 'r=1,g=x%20y'],
  ['label', false, '.a%20b,c%2Cd', '.r,1,g,x%20y'],
  ['label', true, '.a%20b.c%2Cd', '.r=1.g=x%20y'],
  ['matrix', false, ';v=a%20b,c%2Cd', ';v=r,1,g,x%20y'],
  ['matrix', true, ';v=a%20b;v=c%2Cd', ';r=1;g=x%20y'],
])('the path style %s, explode %s', (style, explode, list, object) => {
  const path = (v) => request({ path: '/{v}', styles: { v: { style, explode } } }, { v }).url.pathname.slice(1)
  expect([path(LIST), path(OBJECT)]).toEqual([list, object])
  expect(() => path('..')).toThrow('another path')
})

test.each([
  ['form', true, 'q=a%20b&q=c%2Cd', 'r=1&g=x%20y'],
  ['form', false, 'q=a%20b,c%2Cd', 'q=r,1,g,x%20y'],
  ['spaceDelimited', false, 'q=a%20b%20c%2Cd', 'q=r%201%20g%20x%20y'],
  ['pipeDelimited', false, 'q=a%20b%7Cc%2Cd', 'q=r%7C1%7Cg%7Cx%20y'],
  ['deepObject', true, 'q%5B0%5D=a%20b&q%5B1%5D=c%2Cd', 'q%5Br%5D=1&q%5Bg%5D=x%20y'],
])('the query style %s, explode %s', (style, explode, list, object) => {
  const query = (v) => request({ query: [['q', '{v}']], styles: { v: { style, explode } } }, { v }).url.search.slice(1)
  expect([query(LIST), query(OBJECT), query(undefined)]).toEqual([list, object, ''])
})

test('any text arrives whole in a form, a multipart body and a query with reserved characters', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a &=+#%;"\r\n-中/'), maxLength: 8 })
  const property = fc.asyncProperty(text, async (v) => {
    for (const type of ['application/x-www-form-urlencoded', 'multipart/form-data']) {
      const styles = { v: { style: 'form', allowReserved: true } }
      const template = { headers: { 'Content-Type': type }, query: [['q', '{v}']], body: { f: '{v}' }, styles }
      const { url, headers, body } = request(template, { v })
      expect([...(await new Response(body, { headers }).formData())]).toEqual([['f', v]])
      expect([...url.searchParams]).toEqual([['q', v]])
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 200 })
})

test.each([
  [
    'application/x-www-form-urlencoded',
    { a: { b: '{v}', c: ['{n}'] }, d: ['{n}', 2] },
    'a%5Bb%5D=%3C%26&a%5Bc%5D%5B0%5D=1&d=1&d=2',
  ],
  ['application/x-www-form-urlencoded', 'a={v}', 'a=%3C%26'],
  ['text/plain', '{v}', '<&'],
  ['application/xml', '<a>{v}</a>', '<a>&#60;&#38;</a>'],
  ['application/x-ndjson', [{ a: '{n}' }, 2], '{"a":1}\n2\n'],
  [
    'application/json',
    { a: { b: { c: '{unset}' } }, list: ['{unset}'], kept: {}, id: '{pet.id}' },
    '{"kept":{},"id":7}',
  ],
  ['application/json', { a: '{pet.unset}' }, '{}'],
  ['application/json', '{unset}', undefined],
])('a body of %s: %j', (type, body, sent) => {
  expect(request({ headers: { 'content-type': type }, body }, { v: '<&', n: 1, pet: { id: 7 } }).body).toBe(sent)
})

test('a cookie cannot add another', () => {
  const cookies = [
    ['a', '{v}'],
    ['b', '{unset}'],
    ['c', 'x='],
  ]
  expect(request({ cookies }, { v: '1; admin=1' }).headers.get('cookie')).toBe('a=1%3B%20admin=1; c=x=')
})

test('a header stays one line', () => {
  expect(() => request({ headers: { a: '{v}' } }, { v: 'x\r\nHost: other' })).toThrow('one line of ASCII')
})

test.each([
  ['2', 2000],
  ['Thu, 01 Jan 1970 00:00:15 GMT', 5000],
  ['Thu, 01 Jan 1970 00:00:01 GMT', 0],
  ['soon', undefined],
  ['-1', undefined],
  ['1, 2', undefined],
  [null, undefined],
])('Retry-After %j', (header, ms) => {
  expect(retryAfterMs(header, 10_000)).toBe(ms)
})
