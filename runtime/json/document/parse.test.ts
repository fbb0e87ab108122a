import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { stringify } from '../stringify.ts'
import { unmark } from './exact-numbers.ts'
import { parseDocument } from './parse.ts'
import { toStrictJson } from './scanner.ts'

const format = { isLines: false, maxNesting: 256 }
const read = (text, options) => stringify(parseDocument(text, { ...format, ...options })).text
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
  (digits) => expect(parseDocument(digits, format)).toBe(Number(digits)),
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

test('a text either parses as the scanner reads it, or fails with a place', async () => {
  const piece = fc.constantFrom(
    ...'{}[],:"\\ \n-.e0',
    '"a"',
    '1',
    'null',
    '1234567890123456789',
    '1e999',
    '//',
    '/*',
    '*/',
  )
  const outcome = (parse) => {
    try {
      return parse()
    } catch (error) {
      expect(error.message).toMatch(/^invalid JSON at line \d+, column \d+: /)
      return 'broken'
    }
  }
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 7 }), fc.boolean(), (pieces, isLines) => {
      const text = pieces.join('')
      const scanned = outcome(() => stringify(unmark(JSON.parse(toStrictJson(text, { ...format, isLines })))).text)
      expect(outcome(() => read(text, { isLines }))).toBe(scanned)
    }),
    { ...seeded, numRuns: 5000 },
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
  ['{"a":1} {"a":2}', 'line 1, column 9: expected nothing more'],
  ['{"a":1}\n{"a":', 'line 2, column 6: expected a value, but the document ends'],
  ['[\u00a01]', 'U+00A0'],
  [' ', 'the document is empty'],
])('%j is broken', (text, message) => expect(() => read(text)).toThrow(message))

test('JSON Lines is always an array, with one value per line', () => {
  const isLines = true
  expect(read('', { isLines })).toBe('[]')
  expect(read('[1]\n', { isLines })).toBe('[[1]]')
  expect(read('// note\n1\r\n \r\n\n2 // two\r3', { isLines })).toBe('[1,2,3]')
  expect(() => read('1\n{"a":\n{"a":2}}', { isLines })).toThrow('line 2, column 6')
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
