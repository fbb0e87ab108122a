import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { locate } from './locate.ts'

test('it finds what is at that place of the parsed document', () => {
  const key = fc.constantFrom('a', 'ab', '0', '"', '')
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.jsonValue({ maxDepth: 0 }),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value')),
    ),
  }))
  const address = fc.array(fc.oneof(key, fc.nat(1)), { minLength: 1, maxLength: 2 })
  const stepInto = (parent, step) =>
    typeof parent === 'object' && (Array.isArray(parent) || typeof step === 'string') ? parent?.[step] : undefined
  const property = fc.property(value, address, fc.nat(2), (document, steps, indent) => {
    const found = locate(JSON.stringify(document, null, indent), steps, 10)
    expect(found && JSON.stringify(JSON.parse(found))).toBe(JSON.stringify(steps.reduce(stepInto, document)))
  })
  fc.assert(property, { seed: 3, numRuns: 2000 })
})

test.each([
  ['{"a":{"b":1},"\\u0061":{/* c */"b":NaN,}}', 'NaN'],
  ['{"a":{"b":1},"a":{}}', undefined],
  ['{"a":{"b":1},"c":01}', undefined],
  ['{"a":{"b":1}}\n{"a":{"b":2}}', undefined],
  ['{"a":{"b":1},"c":[[[]]]}', undefined],
])('a.b of %s is %s', (text, expected) => expect(locate(text, ['a', 'b'], 3)).toBe(expected))
