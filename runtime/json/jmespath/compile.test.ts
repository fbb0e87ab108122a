import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseDocument } from '../document/parse.ts'
import { DEFAULT_LIMITS } from '../limits.ts'
import { ifQuick } from '../pace.ts'
import { stringify } from '../stringify.ts'
import { compileJmespath } from './compile.ts'

function search(text, query, limits) {
  const document = parseDocument(text, { isLines: false, maxNesting: 256 })
  return stringify(compileJmespath(query, { ...DEFAULT_LIMITS, ...limits })(document)).text
}

const IDS = '[{"id":1234567890123456789},{"id":1234567890123456788},{"id":5},{"id":1e999}]'

test.each([
  ['[?id == `1234567890123456788`].id', '[1234567890123456788]'],
  ['[?id == `1.234567890123456789e18`].id', '[1234567890123456789]'],
  ['[?id > `1234567890123456788`].id', '[1234567890123456789,1e999]'],
  ['[?id] | length(@)', '4'],
  ['sort([*].id)', '[5,1234567890123456788,1234567890123456789,1e999]'],
  ['max_by([:3], &id).id', '1234567890123456789'],
  ['sum([:3].id)', '2469135780246913582'],
  ['avg([:2].id)', '1234567890123456788.5'],
  ['[0].id - [1].id', '1'],
  ['abs(-[0].id)', '1234567890123456789'],
  ['`9007199254740991` + `2`', '9007199254740993'],
  ['`1e308` * `10`', '1e+309'],
  ['ceil(`1.00000000000000000001`)', '2'],
  ['[type([0].id), [0].id.description, [0].id.*]', '["number",null,null]'],
  ['to_string([0])', '"{\\"id\\":1234567890123456789}"'],
  ["contains([*].id, to_number('1234567890123456788'))", 'true'],
  ['let $wanted = `1234567890123456789` in [?id == $wanted].id', '[1234567890123456789]'],
])('exact numbers: %s', (query, expected) => expect(search(IDS, query)).toBe(expected))

test.each([
  ['{}', '[constructor, __proto__, toString.name]', '[null,null,null]'],
  ['{}', 'let $a = @ in $a.constructor', 'null'],
  ['[{}]', 'map(&constructor, @)', '[null]'],
  ['{"a":{"b":1}}', '{__proto__: a}', '{"__proto__":{"b":1}}'],
  ['{"__proto__":{"b":1}}', 'merge(@, @)', '{"__proto__":{"b":1}}'],
  ['["constructor","__proto__"]', 'group_by(@, &@)', '{"constructor":["constructor"],"__proto__":["__proto__"]}'],
  ['[{"__proto__":{}},{"a":1}]', '[0] == [1]', 'false'],
  ['{"expref":true}', 'keys(@)', '["expref"]'],
])('no prototypes: %s with %s', (text, query, expected) => expect(search(text, query)).toBe(expected))

test.each([
  ['[10,9,100]', 'sort(@)', '[9,10,100]'],
  ['[{"d":"2024"},{"d":"2026"}]', 'max_by(@, &d).d', '"2026"'],
  ['[{"d":"2024"},{"d":"2026"}]', "[?d > '2025'].d", '["2026"]'],
  ['[["a",1],["a",2],["B",3]]', 'sort_by(@, &[0])[*][1]', '[3,1,2]'],
  ['[0,1]', 'min_by(@, &@)', '0'],
  ['[[1]]', 'contains(@, `[1]`)', 'true'],
  ['["", "0x10", "007"]', 'map(&to_number(@), @)', '[null,null,7]'],
  ['{}', 'let $a = `0` in let $b = `1` in $a', '0'],
  ['"a-a-a"', "replace(@, 'a', '$&a', `2`)", '"$&a-$&a-a"'],
  ['"😀ab"', '@[-1:]', '"b"'],
  ['{}', String.raw`['it\'s', '\\', '${'`'}']`, String.raw`["it's","\\\\","${'`'}"]`],
])('plain data: %s with %s', (text, query, expected) => expect(search(text, query)).toBe(expected))

test('max works on a long array', () => {
  expect(search(JSON.stringify([...Array(300_000).keys()]), 'max(@)')).toBe('299999')
})

test.each([
  ['[?id > 5]', 'INVALID_QUERY', 'numbers go in backticks'],
  ["[?id == 'x]", 'INVALID_QUERY', 'never closed'],
  ['[?id = `5`]', 'INVALID_QUERY', 'write =='],
  ['constructor(@)', 'INVALID_QUERY', 'Use one of: abs'],
  ['&id', 'INVALID_QUERY', 'sort_by'],
  ['`1` / `0`', 'INVALID_QUERY', 'zero'],
  ['`1e99999` + `1`', 'INVALID_QUERY', 'exactly'],
  [`${'!'.repeat(101)}a`, 'INVALID_QUERY', 'maxPathDepth'],
  ['[*].id', 'INVALID_QUERY', 'maxProjectionItems'],
  ['length(nope)', 'TYPE_MISMATCH', 'A missing key gives null'],
  ['sort_by(@, &nope)', 'TYPE_MISMATCH', 'element 0 gives null'],
  ['x-y', 'TYPE_MISMATCH', '"x-y"'],
])('%s fails', (query, code, message) => {
  expect(() => search(IDS, query, { maxProjectionItems: 3 })).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  )
})

test.each([
  `${'[@,@][] | '.repeat(60)}@`,
  `to_string(${'[@,@] | '.repeat(60)}@)`,
  `(${'[@,@] | '.repeat(40)}@) == (${'[@,@] | '.repeat(40)}@)`,
  `${'[?$'.repeat(30)}${']'.repeat(30)}`,
  `${'to_string(@) | [@] | '.repeat(40)}@`,
  "pad_left('a', `400000000`)",
])('a runaway query gives the thread back: %#', (query) => {
  expect(ifQuick(() => search(IDS, query))).toBeUndefined()
})

test('any query gives JSON or one of the codes', async () => {
  const token = fc.constantFrom(
    ...'[]{}().,:*@|&!-?$=',
    '[?',
    'id',
    '0',
    '`1`',
    "'a'",
    'let $a ',
    ' in ',
    'zip(',
    'map(',
    '==',
  )
  await fc.assert(
    fc.property(fc.array(token, { minLength: 1, maxLength: 6 }), (tokens) => {
      try {
        JSON.parse(search(IDS, tokens.join('')))
      } catch (error) {
        expect(error.code).toMatch(/^(INVALID_QUERY|TYPE_MISMATCH)$/)
      }
    }),
    { seed: 3, numRuns: 5000 },
  )
})
