import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { bothEnds, cut, shorten } from './text.ts'

const text = fc.string({ unit: fc.constantFrom('a', '中', '😀', '\n'), maxLength: 400, size: 'max' })
const size = fc.integer({ min: 100, max: 500 })

test('no cut splits a character, and cutting twice changes nothing', async () => {
  const holds = (whole, limit, unit) => {
    const once = cut(whole, { setting: 'max', size: limit, unit })
    expect([once, shorten(whole, limit), bothEnds(whole, limit)].every((part) => part.isWellFormed())).toBe(true)
    expect(cut(once, { setting: 'max', size: limit, unit })).toBe(once)
    expect(whole.startsWith(once.split('\n[truncated at max')[0])).toBe(true)
    if (unit === 'bytes') expect(Buffer.byteLength(once)).toBeLessThanOrEqual(limit)
  }
  await fc.assert(fc.property(text, size, fc.constantFrom('bytes', 'characters'), holds), { seed: 1 })
})
