import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { PatchReader } from './patch.ts'
import { splitRecords } from './records.ts'

const settings = { seed: 4, numRuns: 200 }
const chunkSizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 })

function feed(sink, text, sizes) {
  const bytes = Buffer.from(text)
  for (let [at, turn] = [0, 0]; at < bytes.length; turn++) sink(bytes.subarray(at, (at += sizes[turn % sizes.length])))
}

test('a patch reads the same wherever its chunks end, from any offset', async () => {
  const text = fc.constantFrom('', '-- a/x', '++ b/x', '@@ -1 +1 @@', 'diff --git a/x b/x', '* Unmerged path x', '字\r')
  const hunk = fc.array(fc.tuple(fc.constantFrom(...'+- '), text), { minLength: 1 })
  const property = fc.property(fc.array(hunk), chunkSizes, fc.nat(8), (hunks, sizes, offset) => {
    const patches = hunks.map((lines, n) => [
      ...[`diff --git a/文 ${n} b/文 ${n}`, `--- a/文 ${n}`, `+++ b/文 ${n}`, '@@ -1 +1 @@'].map((line) => `${line}\n`),
      ...lines.map((line) => `${line.join('')}\n`),
    ])
    const reader = new PatchReader(offset)
    feed(reader.push, patches.flat().join(''), sizes)
    expect(reader.finish().files).toEqual(
      hunks.map((lines, n) => ({
        path: `文 ${n}`,
        status: 'modified',
        insertions: lines.filter(([mark]) => mark === '+').length,
        deletions: lines.filter(([mark]) => mark === '-').length,
        patch: patches[n].slice(offset).join(''),
        patchLines: patches[n].length,
      })),
    )
  })
  await fc.assert(property, settings)
})

test('an unmerged path, which git leaves unquoted, may hold a line break', () => {
  const reader = new PatchReader()
  feed(
    reader.push,
    '* Unmerged path a\n@b\ndiff --git "a/a\\n@b" "b/a\\n@b"\n@@ -1 +1 @@\n+x\n* Unmerged path c\n',
    [7],
  )
  expect(reader.finish().files).toMatchObject([
    { path: 'a\n@b', status: 'unmerged', insertions: 1 },
    { path: 'c', status: 'unmerged', insertions: 0 },
  ])
})

test('records read the same wherever their chunks end', async () => {
  const record = fc.string({ unit: 'grapheme' })
  const property = fc.property(fc.array(record), chunkSizes, (records, sizes) => {
    const read = []
    const sink = splitRecords('\0', (found) => read.push(found))
    feed(sink, records.map((text) => `${text}\0`).join(''), sizes)
    expect(read).toEqual(records)
  })
  await fc.assert(property, settings)
})
