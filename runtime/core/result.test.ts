import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { normalizeResult } from './result.ts'

test('any JSON value comes through as JSON would carry it', async () => {
  const property = fc.property(fc.jsonValue(), (value) => {
    expect(normalizeResult(value)).toEqual(JSON.parse(JSON.stringify(value)))
  })
  await fc.assert(property, { seed: 1 })
})

test('converts what has one obvious JSON form', () => {
  const shared = { a: 1 }
  const value = {
    gone: undefined,
    zero: -0,
    map: new Map([['k', new Set([1])]]),
    date: new Date(0),
    list: [undefined, shared, shared],
  }
  expect(normalizeResult(value)).toStrictEqual({
    zero: 0,
    map: { k: [1] },
    date: '1970-01-01T00:00:00.000Z',
    list: [null, shared, shared],
  })
  expect(normalizeResult(undefined)).toBeNull()
})

const circular = { list: [] }
circular.list.push(circular)

test.each([
  [{ a: [{ b: NaN }] }, 'result.a[0].b is NaN'],
  [{ n: 1n }, 'result.n is a bigint'],
  [[() => 1], 'result[0] is a function'],
  [{ later: Promise.resolve() }, 'result.later is a Promise'],
  [new Map([[1, 2]]), 'result is a Map with a number key'],
  [circular, 'result.list[0] is a circular reference'],
])('refuses what would be lost, and names its path: %#', (value, message) => {
  expect(() => normalizeResult(value)).toThrow(message)
})
