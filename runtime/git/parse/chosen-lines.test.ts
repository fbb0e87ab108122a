import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { lineChoice, withChosenLines } from './chosen-lines.ts'

const patchOf = (...lines) =>
  `diff --git a/x b/x\n--- a/x\n+++ b/x\n@@ -1 +1 @@\n${lines.map((line) => `${line}\n`).join('')}`
const NO_NEWLINE = '\\ No newline at end of file'

test('choosing no line gives the old file, all lines the new one, and any choice adds up', async () => {
  const line = fc.tuple(fc.constantFrom(...'+- '), fc.constantFrom('', 'x\r', '@@ -1 +1 @@', '\\', '-- a/x', '\xff'))
  const property = fc.property(fc.array(line), fc.array(fc.nat(12)), (lines, chosen) => {
    const patch = patchOf(...lines.map((parts) => parts.join('')))
    const without = (other) => lines.flatMap(([mark, text]) => (mark === other ? [] : `${text}\n`))
    expect(withChosenLines(patch, () => false).text).toBe(without('+').join(''))
    expect(withChosenLines(patch, () => true).text).toBe(without('-').join(''))
    const { text, insertions, deletions } = withChosenLines(patch, (number) => chosen.includes(number))
    expect(text.split('\n').length - 1).toBe(without('+').length + insertions - deletions)
  })
  await fc.assert(property, { seed: 4, numRuns: 200 })
})

test.each([
  ['1', ['-a', '-b', '+A', '+B'], 'A\nb\n'],
  ['2', ['-a', '-b', '-c', '+A', '+B'], 'a\nB\n'],
  ['2', [' a', '-b', ' c', ' d', '-e'], 'a\nc\nd\ne\n'],
  [' 2 - 2 , 9', ['-a', NO_NEWLINE, '+a', '+b', NO_NEWLINE], 'a\nb'],
])('lines %j of %j', (lines, patch, text) => {
  expect(withChosenLines(patchOf(...patch), lineChoice(lines)).text).toBe(text)
})

test.each(['0', '3-1', 'a', '1,,2', '-4'])('%j is refused', (lines) => {
  expect(() => lineChoice(lines)).toThrow('no line or range')
})
