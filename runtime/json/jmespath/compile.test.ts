import { runInNewContext } from 'node:vm'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatOf } from '../document/format.ts'
import { parseJson } from '../document/json.ts'
import { DEFAULT_LIMITS } from '../limits.ts'
import { ifQuick } from '../pace.ts'
import { stringify } from '../stringify.ts'
import { compileJmespath } from './compile.ts'

function search(text, query, limits) {
  const compiled = compileJmespath(query, { ...DEFAULT_LIMITS, ...limits })
  return parseJson(text, formatOf('json', DEFAULT_LIMITS)).read((root) => stringify(compiled(root, [])).text)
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

const ROWS = '[{"n":"a","ok":true,"u":{"on":true}},{"n":"b","ok":false,"u":{"on":false}},{"n":"c"}]'

test.each([
  [ROWS, '[?ok == true].n', '["a"]'],
  [ROWS, '[?False == ok].n', '["b"]'],
  [ROWS, '[?ok != null].n', '["a","b"]'],
  [ROWS, '[*].not_null(ok, false)', '[true,false,false]'],
  [ROWS, '[?n != "a"].n', '["b","c"]'],
  [ROWS, '[?"n" == "a"].n', '["a"]'],
  [ROWS, '[?"x-y" == null].n', '["a","b","c"]'],
  [ROWS, '[?starts_with(n, "b")].n', '["b"]'],
  [ROWS, '[?contains(["a", "c"], n)].n | join("+", @)', '"a+c"'],
  [ROWS, 'map(&(ok ? "yes" : x || "no"), @)', '["yes","no","no"]'],
  [ROWS, '[?!u.on].n', '["b","c"]'],
  ['[{"a":1},{"a":2,"true":2}]', '[?a == true].a', '[2]'],
  ['[{"a":"b"},{"a":2,"b":2}]', '[?a == "b"].a', '[2]'],
  ['[{"d":"2023-12"},{"d":"2024-02"}]', '[?d > "2024-01"].d', '["2024-02"]'],
  ['{"s":{"w":{"b":{"c":1}},"x":{"b":{"c":2}}}}', 's.*.b.c', '[1,2]'],
  ['{"用户":[{"年龄":17},{"年龄":18.5}]}', '用户[?年龄 >= 18].年龄', '[18.5]'],
  ['{"a":{"x-y":[1,2,3]}}', "a['x-y'][-2:] | [?@ > -1e3]", '[2,3]'],
  ['{"a":2,"in":3}', 'let $b = -a in -$b * in', '6'],
])('what people mean: %s with %s', (text, query, expected) => expect(search(text, query)).toBe(expected))

test.each([
  ["split('😀a', '')", ['😀', 'a']],
  ["split('a,b', ',', `5`)", ['a', 'b']],
  ["split('a,b,c', ',', `1`)", ['a', 'b,c']],
  ["replace('😀', '', '-')", '-😀-'],
  ["[find_first('😀ab', 'b'), find_last('😀aa', 'a', `0`, `-1`), find_first('a', 'a', `0`, `0`)]", [2, 1, null]],
  ["[pad_left('😀', `2`, '😁'), pad_right('', `2`)]", ['😁😀', '  ']],
  ["[trim('😀😁😀', '😀'), trim(' a \nb\n')]", ['😁', 'a \nb']],
])('characters are code points: %s', (query, expected) => expect(JSON.parse(search('{}', query))).toEqual(expected))

test.each([
  ['[1,"1",1.0,{"a":1,"b":2},{"b":2,"a":1},1e999,10e998,2e999]', 'unique(@)', '[1,"1",{"a":1,"b":2},1e999,2e999]'],
  ['[{"b":"{\\"id\\":1234567890123456789}"},{}]', '[*].from_json(b).id', '[1234567890123456789]'],
  [
    '{"id":1,"x-y":[{"id":null}]}',
    "find_key(@, 'id')",
    `[{"path":"id","value":1},{"path":"['x-y'][0].id","value":null}]`,
  ],
  [
    '[1,NaN,Infinity,-Infinity]',
    '[[?@ > `0`], [?@ == `NaN`], sum(@), max([?@ != `NaN`])]',
    '[[1,Infinity],[NaN],NaN,Infinity]',
  ],
])('additions: %s with %s', (text, query, expected) => expect(search(text, query)).toBe(expected))

test('NaN has no place in an order', () => {
  for (const text of ['[NaN]', '[1,NaN]']) expect(() => search(text, 'max(@)')).toThrow('cannot order NaN')
})

test('operators bind and calculate as in JavaScript', async () => {
  const document = { a: 30, b: 120, c: { d: 7 }, e: [0.5] }
  const name = fc.constantFrom('a', 'b', 'c.d', 'e[0]', '`3`', '(a - b)', '(b / a)')
  const operand = fc.tuple(fc.constantFrom('', '', '-', '+'), name).map((parts) => parts.join(''))
  const step = fc.tuple(fc.constantFrom('+', '-', '*', '/', '%', '//'), operand)
  const terms = fc.tuple(operand, fc.array(step, { minLength: 1, maxLength: 4 })).map((parts) => parts.flat(2))
  // JavaScript has no //, so the product that it ends is put into Math.floor.
  const asJavaScript = ([first, ...rest]) => {
    let [sum, product] = ['', first]
    for (let at = 0; at < rest.length; at += 2) {
      const [operator, right] = rest.slice(at, at + 2)
      if (operator === '+' || operator === '-') [sum, product] = [`${sum}${product} ${operator} `, right]
      else product = operator === '//' ? `Math.floor(${product} / ${right})` : `${product} ${operator} ${right}`
    }
    return (sum + product).replaceAll('`', '')
  }
  await fc.assert(
    fc.property(
      terms,
      fc.option(fc.tuple(fc.constantFrom('<', '<=', '>', '>=', '==', '!='), terms)),
      (left, comparison) => {
        const query = [left, comparison ?? []].flat(2).join(' ')
        const code = asJavaScript(left) + (comparison ? ` ${comparison[0]} ${asJavaScript(comparison[1])}` : '')
        expect(search(JSON.stringify(document), query)).toBe(JSON.stringify(runInNewContext(code, document)))
      },
    ),
    { seed: 3, numRuns: 500 },
  )
})

test('logic binds as in JavaScript', async () => {
  const document = { t: true, f: false, o: { t: true, f: false } }
  const operand = fc.tuple(fc.constantFrom('', '!', '!!'), fc.constantFrom('t', 'f', 'o.t', 'o.f', 'true', '(t && f)'))
  const steps = fc.array(fc.tuple(fc.constantFrom('&&', '||', '==', '!='), operand), { minLength: 1, maxLength: 4 })
  await fc.assert(
    fc.property(operand, steps, (first, rest) => {
      const query = [first, rest].flat(3).join(' ')
      expect(search(JSON.stringify(document), query)).toBe(String(runInNewContext(query, document)))
    }),
    { seed: 3, numRuns: 300 },
  )
})

test('max works on a long array', () => {
  expect(search(JSON.stringify([...Array(300_000).keys()]), 'max(@)')).toBe('299999')
})

test.each([
  ['[?id > ]', 'INVALID_QUERY', 'numbers go in backticks'],
  ['[0-2]', 'INVALID_QUERY', 'a slice'],
  ['[?id > 2024-10-10]', 'INVALID_QUERY', 'a date is a string'],
  ['[?id == open]', 'INVALID_QUERY', "single quotes: 'open'"],
  ['[?id < "end-date"]', 'INVALID_QUERY', "single quotes: 'end-date'"],
  ['[?contains(`[]`, open)]', 'INVALID_QUERY', "single quotes: 'open'"],
  ['@ | length', 'INVALID_QUERY', 'length(@)'],
  ["from_json('{')", 'TYPE_MISMATCH', 'line 1, column 2'],
  ["zip(`[1]`, 'ab')", 'TYPE_MISMATCH', 'needs arrays'],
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
