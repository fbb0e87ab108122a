import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { queryJsonText } from '../run.ts'
import { parsePath, pathText } from './parse.ts'

const ask = (document, query, limits) => queryJsonText(JSON.stringify(document), { query, limits })
const mixed = { a: [{ b: 1 }, 2, null, { c: 3 }, { b: null }, [4]] }

test.each([
  [{ a: 1 }, '', { a: 1 }],
  [{ a: { b: 1 } }, '.a.b', 1],
  [{ a: { b: 1 } }, ' a.b\n', 1],
  [{ a: { b: 1 } }, '$.a.b', 1],
  [[7], '$[0]', 7],
  [{ $: { a: 1 }, a: 2 }, '$.a', 1],
  [{ 名字: { $x_1: 1 } }, '名字.$x_1', 1],
  [{ '\u3000': 1 }, '\u3000', 1],
  [{ 'a\'"\\': 1 }, String.raw`["a\'\"\\"]`, 1],
  [{ '': 1 }, "['']", 1],
  [{ a: [1, 2] }, 'a[-1]', 2],
  [{ a: [1, 2] }, 'a.length', 2],
  [{ a: [1, 2] }, 'a.1', 2],
  [mixed, 'a[*]', mixed.a],
  [mixed, 'a[*].b', [1, null]],
  [[{ t: [1, 2] }, { t: [] }], '[*].t[*]', [[1, 2], []]],
  [{ a: [{ 'b/~ c': 1 }] }, '#/a/0/b~1~0%20c', 1],
  [{ '%20': { '': 1 } }, '/%20/', 1],
  [{ a: 1 }, '#', { a: 1 }],
  [{ 'a|b': 1 }, "['a|b']", 1],
  [{ a: [{ b: 1 }, { b: 2 }] }, '$.a[?(@.b > 1)].b', [2]],
  [{ a: [1, 2] }, 'a | length(@)', 2],
  [{ 'x-y': [1, 2, 3] }, "['x-y'][0:2]", [1, 2]],
  [{ a: { '.': [1, 2] } }, 'a["."] | length(@)', 2],
  [{ done: 30, total: 120 }, 'done / total * 100', 25],
  [{ a: { b: 1 } }, '$..b', [{ path: 'a.b', value: 1 }]],
  [{ a: { b: { c: 1 } }, b: { c: 2 } }, '$.a..b.c', [1]],
  [{ a: [1, 2] }, '$.a.length()', 2],
  [{ a: [1, 2, 3], or: 1 }, 'a[?@ === 1 or @ > 2 and @ !== 4]', [1, 3]],
  [{ a: [1, 2] }, '.a[?@ > 1]', [2]],
])('%j with %j', async (document, query, expected) => expect((await ask(document, query)).value).toEqual(expected))

test.each([
  [{ a: { b: 1 } }, 'a.c', 'MISSING_PROPERTY', 'at a, which is an object with the keys "b".'],
  [{ a: [{}] }, 'a.b', 'MISSING_PROPERTY', 'an array of length 1. Put [0] or [*]'],
  [{}, 'constructor', 'MISSING_PROPERTY', 'at the root'],
  [[], '__proto__', 'MISSING_PROPERTY', 'at the root'],
  [{ a: 'x' }, 'a.length', 'TYPE_MISMATCH', 'at a, which is a string'],
  [[{ b: {} }, { b: null }], '[*].b.c', 'TYPE_MISMATCH', 'at [1].b, which is null'],
  [{ a: { b: 1 } }, 'a[*]', 'TYPE_MISMATCH', '[*] needs an array at a'],
  [{ a: [1] }, 'a[-2]', 'INDEX_OUT_OF_BOUNDS', 'an array of length 1'],
  [{}, 'x-y', 'INVALID_QUERY', ": ['x-y']"],
  [{}, 'a.x-y[0].z', 'INVALID_QUERY', ": a['x-y'][0].z"],
  [{}, 'a.@type', 'INVALID_QUERY', ": a['@type']"],
  [{}, 'a[0]b', 'INVALID_QUERY', ': a[0].b'],
  [{}, String.raw`['\n']`, 'INVALID_QUERY', 'only escapes'],
  [{ a: {} }, 'a | keys', 'INVALID_QUERY', '| keys(@)'],
  [{}, 'a.{b, c}', 'INVALID_QUERY', '{id: id, name: name}'],
  [{ a: {} }, 'a[*].b | length(@)', 'TYPE_MISMATCH', 'met an object'],
  [{}, 'a/b', 'INVALID_QUERY', ": ['a/b']"],
  [{ a: [1] }, '#/a/1', 'INDEX_OUT_OF_BOUNDS', 'an array of length 1.'],
  [{}, '/a~b', 'INVALID_QUERY', '~0'],
  [{}, '.a'.repeat(101), 'INVALID_QUERY', 'maxPathDepth'],
])('%j fails with %j', async (document, query, code, message) => {
  await expect(ask(document, query)).rejects.toMatchObject({ code, message: expect.stringContaining(message) })
})

test('a note says when what may be a string in double quotes was read as a key', async () => {
  expect((await ask({}, 'a || "n/a"')).text).toMatch(/^null\n.*write 'n\/a'/)
  expect((await ask([{ s: 'a', a: 1 }], '[?s == "a"]')).text).toMatch(/^\[\]\n.*read as a key.*write 'a'/)
})

test.each([
  ['rows[?status == 200]', '[]', 'compared with 200 is of its type, number. The first is of the type string'],
  ['rows[?stauts != 200] | length(@)', '2', 'a missing key'],
  ['byName[?status == 200]', 'null', 'values(x)'],
  ['rows.*.status', 'null', 'Write [*]'],
])('a note says that %s does not fit the document', async (query, answer, note) => {
  const document = { rows: [{ status: '200' }, {}], byName: { a: { status: 200 } } }
  expect((await ask(document, query)).text.split('\n')).toEqual([answer, expect.stringContaining(note)])
})

test('a filter that fits some of its elements has no note', async () => {
  expect((await ask([{}, { n: 1 }, { n: '2' }], '[?n > 1 || m != null]')).text).toBe('[]')
})

test('a projection is limited', async () => {
  expect((await ask([1, 2], '[*]', { maxProjectionItems: 2 })).value).toEqual([1, 2])
  await expect(ask([1, 2, 3], '[*]', { maxProjectionItems: 2 })).rejects.toThrow('maxProjectionItems')
})

test('the path in an error can be sent back as a query', async () => {
  const steps = fc.array(fc.oneof(fc.string({ unit: 'binary' }), fc.string(), fc.integer()))
  await fc.assert(
    fc.property(steps, (path) => void expect(parsePath(pathText(path)).steps).toEqual(path)),
    { seed: 3 },
  )
})

test('any text is a path or an INVALID_QUERY', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a0.[]*\'"\\-$? \n') })
  await fc.assert(
    fc.property(text, (query) => {
      try {
        parsePath(query)
      } catch (error) {
        expect(error.code).toBe('INVALID_QUERY')
      }
    }),
    { seed: 3, numRuns: 2000 },
  )
})
