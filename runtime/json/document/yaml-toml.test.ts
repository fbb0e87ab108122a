import * as fc from 'fast-check'
import { stringify as toToml } from 'smol-toml'
import { expect, test } from 'vitest'
import { stringify as toYaml } from 'yaml'
import { DEFAULT_LIMITS } from '../limits.ts'
import { stringify } from '../stringify.ts'
import { formatOf } from './format.ts'
import { parserFor } from './parse.ts'

const parsers = {
  yaml: await parserFor(formatOf('yaml', DEFAULT_LIMITS)),
  toml: await parserFor(formatOf('toml', DEFAULT_LIMITS)),
}
const read = (language, text) => stringify(parsers[language](text).exactRoot()).text

test.each([
  ['yaml', '# nothing\n', 'null'],
  ['yaml', '---\na: 1\n---\n# empty\n---\n- 2\n--- null\n---\n', '[{"a":1},[2],null]'],
  ['yaml', '---\na: 1\n---\n', '{"a":1}'],
  [
    'yaml',
    '[1234567890123456789, 0xFFFFFFFFFFFFFFFF, +.10000000000000001, 1e999, 1., -.inf, .NaN]',
    '[1234567890123456789,18446744073709551615,0.10000000000000001,1e999,1,-Infinity,NaN]',
  ],
  [
    'yaml',
    'on: no\nday: 2024-01-31\n3.10: a\n12345678901234567890: b\n~: c',
    '{"on":"no","day":"2024-01-31","3.10":"a","12345678901234567890":"b","~":"c"}',
  ],
  ['yaml', 'a: &a {x: 1, y: 2}\nb:\n  y: 3\n  <<: *a', '{"a":{"x":1,"y":2},"b":{"y":3,"x":1}}'],
  [
    'yaml',
    '[!Ref a, !If [b], !X {c: 1}, !!binary aGk=, !!str 1]',
    '[{"!Ref":"a"},{"!If":["b"]},{"!X":{"c":1}},"aGk=","1"]',
  ],
  ['yaml', '__proto__: {a: 1}\nb: |\n  x\n  y\n', '{"__proto__":{"a":1},"b":"x\\ny\\n"}'],
  [
    'toml',
    'a = [9_007_199_254_740_993, 0.100_000_000_000_000_01, 1e999, -inf, nan, 0xE]',
    '{"a":[9007199254740993,0.10000000000000001,1e999,-Infinity,NaN,14]}',
  ],
  [
    'toml',
    'a = [1979-05-27 07:32:00.999999-07:00, [07:32:00], {1979-05-27 = 1979-05-27}]',
    '{"a":["1979-05-27 07:32:00.999999-07:00",["07:32:00"],{"1979-05-27":"1979-05-27"}]}',
  ],
  [
    'toml',
    '[[1.00000000000000000001]] # = [\n2.00000000000000000001 = """\n= 1e999\n""""',
    '{"1":{"00000000000000000001":[{"2":{"00000000000000000001":"= 1e999\\n\\""}}]}}',
  ],
])('%s %j, also as Windows saves it', (language, text, expected) => {
  expect(read(language, text)).toBe(expected)
  expect(read(language, Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'))).toBe(expected)
})

const laughs = Array.from({ length: 30 }, (_, level) => `- &a${level + 1} [*a${level}, *a${level}]`).join('\n')

test.each([
  ['yaml', 'a: 1\n b: 2', 'invalid YAML at line 2, column 3'],
  ['yaml', 'a: *nope', 'unidentified alias'],
  ['yaml', 'a: {{ x }}', 'template'],
  ['yaml', 'a: &a [*a]', 'inside its own anchor'],
  ['yaml', `- &a0 x\n${laughs}`, 'maxAliasItems'],
  ['yaml', '['.repeat(257) + ']'.repeat(257), 'maxNesting'],
  ['yaml', '['.repeat(50_000), 'maxNesting'],
  ['toml', 'a = 1\r\nb = 1979-13-45', 'invalid TOML at line 2, column 5: invalid date'],
  ['toml', `a = ${'['.repeat(50_000)}`, 'maxNesting'],
  ['toml', `${'a.'.repeat(300)}a = 1`, 'maxNesting'],
])('a broken %s document is refused with its cause: %#', (language, text, message) => {
  expect(() => read(language, text)).toThrow(message)
})

test('what another library writes comes back', async () => {
  const text = fc.oneof(fc.string(), fc.constantFrom('1979-05-27', '= 1e999', '"""', "'''", '<<a', '1.10', 'null'))
  const scalar = fc.oneof(text, fc.boolean(), fc.integer(), fc.double({ min: 1e-9, max: 1e9, noNaN: true }))
  const table = fc.dictionary(
    text,
    fc.oneof(scalar, fc.array(scalar), fc.array(fc.dictionary(text, scalar), { maxLength: 2 })),
  )
  await fc.assert(
    fc.property(table, (value) => {
      expect(JSON.parse(read('yaml', toYaml(value)))).toEqual(value)
      expect(JSON.parse(read('toml', toToml(value)))).toEqual(value)
    }),
    { seed: 3, numRuns: 200 },
  )
})

test.each([
  ['yaml', '```yaml\na: 1\n```', 'code fence'],
  ['yaml', 'a: 1\nb:\u00A02\nc: 3', 'no-break'],
  ['toml', 'a =\u30001', 'full-width'],
])('an error in pasted %s names the cause: %j', (language, text, cause) => {
  expect(() => read(language, text)).toThrow(cause)
})
