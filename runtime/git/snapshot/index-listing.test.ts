import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { IndexListing } from './index-listing.ts'

const entries = fc.subarray([1, 2, 3]).map((stages) => stages.map((stage) => `M 100644 ${'a'.repeat(40)} ${stage}`))
const plain = fc.constantFrom('H', 'S').map((tag) => [`${tag} 100644 ${'b'.repeat(40)} 0`])
const name = fc.stringMatching(/^[ab/\t\xff]{1,4}$/)
const changes = fc.array(fc.tuple(name, fc.oneof(entries, plain)))
const FILLER = Array.from({ length: 200 }, (_, n) => [`a/${n}`, [`H 100644 ${'c'.repeat(40)} 0`]])

function listingOf(index) {
  const records = [...index.keys()].toSorted().flatMap((key) => index.get(key).map((entry) => `${entry}\t${key}\0`))
  return new IndexListing(Buffer.from(records.join(''), 'latin1'))
}

test('the deltas of two listings are exactly the names whose entries differ', () => {
  const property = fc.property(fc.subarray([FILLER]), changes, changes, (filler, first, second) => {
    const before = new Map([...filler.flat(), ...first])
    const after = new Map([...before, ...second])
    const expected = [...after.keys()]
      .toSorted()
      .map((key) => ({ name: key, before: before.get(key) ?? [], after: after.get(key) }))
      .filter((delta) => delta.before.join() !== delta.after.join())
    expect(listingOf(before).deltasTo(listingOf(after))).toEqual(expected)
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
