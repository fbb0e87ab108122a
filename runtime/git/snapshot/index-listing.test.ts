import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { TestRepository, tempFolder } from '../../testing/index.ts'
import { IndexListing } from './index-listing.ts'
import { listedRecords, storedRecords } from './index-records.ts'

const entries = fc.subarray([1, 2, 3]).map((stages) => stages.map((stage) => `M 100644 ${'a'.repeat(40)} ${stage}`))
const plain = fc.constantFrom('H', 'S').map((tag) => [`${tag} 100644 ${'b'.repeat(40)} 0`])
const name = fc.stringMatching(/^[ab/\t\xff]{1,4}$/)
const changes = fc.array(fc.tuple(name, fc.oneof(entries, plain)))
const FILLER = Array.from({ length: 200 }, (_, n) => [`a/${n}`, [`H 100644 ${'c'.repeat(40)} 0`]])

function listingOf(index) {
  const records = [...index.keys()].toSorted().flatMap((key) => index.get(key).map((entry) => `${entry}\t${key}\0`))
  return new IndexListing(listedRecords(Buffer.from(records.join(''), 'latin1')))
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

test('the index file reads as git lists it, and a form that is not understood is left to git', () => {
  using folder = tempFolder()
  const repo = TestRepository.create(folder.path)
  repo.commit('First', Object.fromEntries(Array.from({ length: 9 }, (_, n) => ['x'.repeat(n + 1), `${n}`])))
  const id = repo.git('rev-parse', 'HEAD:x')
  const more = [
    `160000 ${id} 0\tsub`,
    `120000 ${id} 1\tboth`,
    `100755 ${id} 3\tboth`,
    `100644 ${id} 0\t${'d/'.repeat(2100)}long`,
  ]
  repo.feed(`${more.join('\n')}\n`, 'update-index', '--index-info')
  repo.git('update-index', '--skip-worktree', 'xx', 'xxx')
  repo.git('update-index', '--assume-unchanged', 'xxx', 'xxxx')
  const stored = () => storedRecords(readFileSync(join(folder.path, '.git/index')))
  const textOf = ({ starts, unusualStarts, at }) =>
    [starts, unusualStarts].map((list) => list.map((start) => `${at(start).entry} ${at(start).name}`))
  expect(textOf(stored())).toEqual(textOf(listedRecords(Buffer.from(repo.git('ls-files', '-z', '-v', '--stage')))))
  repo.git('update-index', '--split-index')
  expect(stored()).toBeUndefined()
  repo.git('update-index', '--no-split-index', '--index-version=4')
  expect(stored()).toBeUndefined()
})
