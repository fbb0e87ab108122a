import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { answerWith } from './answer.ts'
import { DEFAULT_LIMITS } from './limits.ts'
import { outline } from './outline.ts'
import { stringify } from './stringify.ts'

const answer = (match, limits) => answerWith(match, false, { ...DEFAULT_LIMITS, ...limits })

test('an exact number is digits in the text and a string in the value, and -0 is 0', () => {
  expect(answer([Symbol('1e999'), '1e999', -0])).toEqual({ text: '[1e999,"1e999",0]', value: ['1e999', '1e999', 0] })
})

test('a cut text is a start of the whole text', async () => {
  await fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'grapheme' }), fc.nat(60), (value, maxLength) => {
      const whole = JSON.stringify(value)
      const { text, isCut } = stringify(value, maxLength)
      expect(isCut).toBe(whole.length > maxLength)
      expect(text.length).toBeLessThanOrEqual(maxLength)
      expect(text).toBe(isCut ? whole.slice(0, text.length) : whole)
    }),
    { seed: 3, numRuns: 1000 },
  )
})

test('a long match is cut between numbers, with a note, and its value stays whole', () => {
  const { text, value } = answer([1000, 2000, 3000], { maxTextLength: 8 })
  expect(text).toMatch(/^\[1000,…\n\[Cut .* an array of 3 elements\. Narrow the query/)
  expect(value).toEqual([1000, 2000, 3000])
})

test('a value over the limit is left out, even if it is far larger than its memory', () => {
  expect(answer([1, 2], { maxValueItems: 3 }).value).toEqual([1, 2])
  expect(answer([1, 2, 3], { maxValueItems: 3 }).value).toBeUndefined()
  expect(answer(Array.from({ length: 60 }).reduce((half) => [half, half], 0)).value).toBeUndefined()
})

test('an outline merges every element, and stays short for a dictionary', () => {
  const rows = [...Array(5000).fill({ id: 1, tags: [] }), { id: Symbol('1e999'), tags: ['a', 'b'], 'x-y': {} }]
  expect(outline(rows)).toBe('[5001 × {id: number, tags: [0-2 × string], "x-y"?: {}}]')
  const dictionary = Object.fromEntries(rows.map((_, index) => [`key${index}`, { version: '1' }]))
  expect(outline(dictionary)).toMatch(/^\{key0: .{100,200} 4991 more keys, such as: \{version: string\}\}$/)
})
