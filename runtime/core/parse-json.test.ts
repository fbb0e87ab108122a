import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseJsonText } from './parse-json.ts'

test('an escaped key is not taken for one that was met before', () => {
  const key = fc.string({ unit: fc.constantFrom(...'\\\n"an\uD800😀'), maxLength: 2 })
  let round = 0
  const property = fc.property(key, key, key, (earlier, later, text) => {
    const first = `first${round++}`
    for (const name of [earlier, later]) {
      const json = `{"${first}":[${JSON.stringify(text)}],${JSON.stringify(name)}:1,"__proto__":null}`
      expect(JSON.stringify(parseJsonText(json))).toBe(json)
    }
  })
  fc.assert(property, { seed: 1, numRuns: 500, examples: [['\\', '\n', '']] })
})

test('the last of a repeated key counts, however each is spelt', () => {
  expect(parseJsonText(String.raw`{"a":1,"\u0061":2,"a":3,"\\":1,"\u005c":2}`)).toEqual({ a: 3, '\\': 2 })
})
