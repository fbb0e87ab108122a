import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_LIMITS } from '../limits.ts'
import { stringify } from '../stringify.ts'
import { numberFrom } from '../value.ts'
import { formatOf } from './format.ts'
import { parserFor } from './parse.ts'

const parseJson = await parserFor(formatOf('json', DEFAULT_LIMITS))
const parseLines = await parserFor(formatOf('lines', DEFAULT_LIMITS))
const parse = (text, { isLines } = {}) => (isLines ? parseLines : parseJson)(text)
const read = (text, options) => parse(text, options).read((root) => stringify(root).text)
const seeded = { seed: 3, numRuns: 400 }

const EXACT = [
  '1234567890123456789',
  '-9007199254740993',
  '0.1000000000000000000001',
  '0.10000000000000001',
  '1e999',
  '-1E+999',
  '1e-999',
  '4.9e-324',
  `1${'0'.repeat(400)}`,
]

test.each(EXACT)('%s keeps its digits in every format', (digits) => {
  expect(read(digits)).toBe(digits)
  expect(read(`{"a":[${digits}, ${digits}\n],"b":"x ${digits}"}`)).toBe(`{"a":[${digits},${digits}],"b":"x ${digits}"}`)
  expect(read(`[/* ${digits} */${digits}/**/,]`)).toBe(`[${digits}]`)
  expect(read(`{"__proto__":${digits}}`)).toBe(`{"__proto__":${digits}}`)
  for (const isLines of [true, false])
    expect(read(`${digits}\n${digits}\r\n1`, { isLines })).toBe(`[${digits},${digits},1]`)
})

test.each(['9007199254740992', '0.30000000000000004', '1.500000000000000000', '1e308', '0e999', '12.5e-100'])(
  '%s is a plain number',
  (digits) => expect(parse(digits).exactRoot()).toBe(Number(digits)),
)

test('any integer comes back with its value', async () => {
  await fc.assert(
    fc.property(fc.bigInt({ min: -(10n ** 21n) + 1n, max: 10n ** 21n - 1n }), (integer) => {
      expect(read(`[${integer}]`)).toBe(`[${integer}]`)
    }),
    seeded,
  )
})

test('comments, trailing commas, line ends and a byte order mark change nothing', async () => {
  const gap = fc.constantFrom('', ' ', '\r\n', '\r', '/* , ] " */', '// "x", }\n', '\t/**/')
  await fc.assert(
    fc.property(fc.jsonValue(), fc.array(gap, { minLength: 1 }), (value, gaps) => {
      let used = 0
      const space = () => gaps[used++ % gaps.length]
      const write = (part) => {
        if (typeof part !== 'object' || part === null) return space() + JSON.stringify(part) + space()
        if (Array.isArray(part)) return `[${part.map((item) => `${write(item)},`).join('')}${space()}]`
        return `{${Object.entries(part)
          .map(([key, item]) => `${write(key)}:${write(item)},${space()}`)
          .join('')}}`
      }
      expect(read(`\uFEFF${write(value)}`)).toBe(JSON.stringify(value))
    }),
    seeded,
  )
})

test('a text gives what JSON.parse gives, or is read leniently, or fails with a place', async () => {
  const piece = fc.constantFrom(...'{}[],:"\\ \n-.e0', '"a"', '1', 'null', 'NaN', '1e999', '//', '/*', '*/')
  const outcome = (attempt) => {
    try {
      return attempt()
    } catch (error) {
      return error
    }
  }
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 7 }), fc.boolean(), (pieces, isLines) => {
      const text = pieces.join('')
      const [ours, strict] = [outcome(() => read(text, { isLines })), outcome(() => JSON.parse(text))]
      if (!(strict instanceof Error))
        expect(JSON.parse(ours)).toEqual(isLines ? [withoutMinusZero(strict)] : withoutMinusZero(strict))
      else if (ours instanceof Error) expect(ours.message).toMatch(/^invalid JSON at line \d+, column \d+: /)
    }),
    { ...seeded, numRuns: 5000 },
  )
})

function withoutMinusZero(value) {
  return Array.isArray(value) ? value.map(withoutMinusZero) : value === 0 ? 0 : value
}

test('NaN and Infinity are read as Python writes them, and stay text inside strings', () => {
  const text = '{"a":[NaN,Infinity,-Infinity,1e999],"b":"[NaN, Infinity]"}'
  for (const written of [text, `// note\n${text}`]) expect(read(written)).toBe(text)
  expect(read('{"a": NaN}\n{"a": -Infinity}\n{"a": "NaN}"}')).toBe('[{"a":NaN},{"a":-Infinity},{"a":"NaN}"}]')
  expect(read('NaN')).toBe('NaN')
  expect(() => read('[-NaN]')).toThrow('column 2')
})

test('values in a row are an array, however they are printed', async () => {
  const values = fc.array(fc.jsonValue(), { minLength: 2, maxLength: 4 })
  await fc.assert(
    fc.property(
      values,
      fc.constantFrom(0, 2),
      fc.constantFrom('\n', '\r\n', '\n\n\uFEFF'),
      fc.boolean(),
      (list, indent, gap, isLines) => {
        const document = parse(list.map((value) => JSON.stringify(value, null, indent)).join(gap), { isLines })
        expect([stringify(document.exactRoot()).text, document.leftOut]).toEqual([JSON.stringify(list), undefined])
      },
    ),
    seeded,
  )
  expect(read('{"a":1}{"a":2} [3]')).toBe('[{"a":1},{"a":2},[3]]')
})

test.each([
  ['[INFO] started: {\n{"a":1}\n{"a":2}\n', true, 'line 1, which is not JSON: "[INFO] started: {"'],
  ['> app@1.0.0 start\n> node .\n\n{"a":1}\r\n{"a":2}\r\n{"a":', false, 'lines 1-2, 6, which'],
  ['{"a":1}\n{"a":3,\n{"a":2}\n\0\0\0', true, 'lines 2, 4, which'],
  [Buffer.from('{"a":1}\n{"a":2}\n{"a":"名').subarray(0, -1), false, 'line 3, which'],
])('the log %j is answered from its good lines', (text, isLines, note) => {
  expect(read(text, { isLines })).toBe('[{"a":1},{"a":2}]')
  expect(parse(text, { isLines }).leftOut).toContain(note)
})

test.each(['[\n{"a":1},\n{"a":2}\n', '[{"a":1},\n{"a":2}\n', '{"a":1}\n{\n  "b": [\n    [1]\n', 'no\nJSON'])(
  'the broken document %j is not taken for a log',
  (text) => expect(() => read(text)).toThrow(/at line \d/),
)

test('one value under a banner is that value, but before a half-written record it is a log', () => {
  expect(read('> app@1.0.0 list\n{"a":1}\nDone in 2s')).toBe('{"a":1}')
  expect(read('{"a":1}\n{"a":')).toBe('[{"a":1}]')
})

test('an answer has the digits of each number that it depends on, whatever was asked before', async () => {
  const awkward = [
    '1',
    '0.99999999999999999999',
    '1.00000000000000000001',
    '0',
    '1e-999',
    '1e999',
    '2e999',
    '5e-324',
    '4.9e-324',
  ]
  const digits = fc.oneof(
    fc.constantFrom(...awkward, '1234567890123456789', '1234567890123456788', '12345678901234567.89e2', 'NaN'),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number.toPrecision(17)),
  )
  const key = fc.constantFrom('"a"', '"\\u0061"', '"0"', '"length"', '"q\\\\"', '"__proto__"')
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 3 },
      digits,
      fc.constant('"1e999, [{\\""'),
      fc.array(tie('node'), { maxLength: 3 }).map((items) => `[${items}]`),
      fc
        .array(fc.tuple(key, tie('node')), { maxLength: 4 })
        .map((pairs) => `{${pairs.map((pair) => pair.join(' :'))}}`),
    ),
  }))
  await fc.assert(
    fc.property(fc.array(node, { minLength: 1, maxLength: 7 }), (items) => {
      const document = parse(`[${items}]`)
      for (const [at, item] of items.entries()) {
        const quoted = item.replace(/"(?:\\.|[^"])*"|(NaN|-?\d[\d.e+-]*)/g, (token, number) =>
          number ? `"#${number}"` : token,
        )
        const expected = JSON.parse(quoted, (_key, value) => {
          if (value === '#NaN') return Symbol('NaN')
          return typeof value === 'string' && value.startsWith('#') ? numberFrom(value.slice(1)) : value
        })
        expect(document.read((root) => stringify(root[at]).text)).toBe(stringify(expected).text)
      }
    }),
    { ...seeded, numRuns: 1000 },
  )
})

test('every cut-off start of a document is an error', () => {
  const text = '{\n  "a": [1, {"b": "x\\u00e9"}], /* c */\n  "id": 1234567890123456789\n}'
  for (let length = 0; length < text.length; length++)
    expect(() => read(text.slice(0, length))).toThrow(/line \d+, column/)
})

test.each([
  ['{\r\n  "a": tru\r\n}', 'line 2, column 8: expected a value, but found "tru"'],
  ["{'a':1}", 'line 1, column 2: expected a key in double quotes'],
  ['{1234567890123456789:1}', 'line 1, column 2: expected a key'],
  ['[01234567890123456789]', 'line 1, column 3'],
  ['[1,,]', 'line 1, column 4'],
  ['["a\nb"]', 'line 1, column 4: expected a closing quote, but found a line break'],
  ['2024-01-01', 'line 1, column 5: expected nothing more'],
  ['{\n"a":1}\n{"a":', 'line 3, column 6: expected a value, but the document ends'],
  ['[\u00a01]', 'U+00A0'],
  [' ', 'the document is empty'],
])('%j is broken', (text, message) => expect(() => read(text)).toThrow(message))

test('JSON Lines is always an array', () => {
  const isLines = true
  expect(read('', { isLines })).toBe('[]')
  expect(read('[1]\n', { isLines })).toBe('[[1]]')
  expect(read('// note\n1\r\n \r\n\n2 // two\r3', { isLines })).toBe('[1,2,3]')
  expect(() => read('{\n "a": [\n  1\n', { isLines })).toThrow('line 4, column 1')
})

test.each(['', '//\n'])('nesting is limited after %j', (prefix) => {
  const nested = (depth) => prefix + '['.repeat(depth) + ']'.repeat(depth)
  expect(read(nested(256))).toHaveLength(512)
  expect(read(nested(256), { isLines: true })).toHaveLength(514)
  for (const depth of [257, 100_000, 2_000_000]) expect(() => read(nested(depth))).toThrow('maxNesting')
})

test('bytes that are not UTF-8 are an error with a place', () => {
  expect(() => read(Buffer.from('[\n"caf\xe9"]', 'latin1'))).toThrow(/line 2, column 5: .*UTF-8/)
  expect(() => read(Buffer.from('89504e470d0a1a0a0000000d', 'hex'))).toThrow('binary data')
})
