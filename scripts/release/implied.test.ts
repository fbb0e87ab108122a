import { expect, test } from 'vitest'
import { RUNTIME, impliedChangesets } from './implied.ts'

const released = { version: '1.0.0', shared: 'old', built: 'old' }
const candidate = (name, now = {}, members = []) => ({ name, members, released, now: { ...released, ...now } })
const note = (summary, type, ...names) => ({ id: summary, summary, releases: names.map((name) => ({ name, type })) })
const implied = (candidates, written = []) =>
  impliedChangesets(candidates, written).map(({ releases: [{ name, type }], summary }) => `${name} ${type}: ${summary}`)

test('nothing follows when nothing changed', () => {
  expect(implied([candidate('a'), candidate('all', {}, ['a'])])).toEqual([])
})

test('a runtime change reaches the packages that inline it, with or without a changeset', () => {
  const candidates = [candidate('a', { shared: 'new' }), candidate('b'), candidate('all', { shared: 'new' }, ['a'])]
  expect(implied(candidates, [note('Faster', 'minor', RUNTIME)])).toEqual(['a minor: Faster', 'all minor: Faster'])
  expect(implied(candidates)).toEqual(
    ['a', 'all'].map((name) => `${name} patch: Update the inlined runtime and libraries.`),
  )
})

test('a runtime changeset that cannot be traced reaches every package', () => {
  expect(implied([candidate('a'), candidate('b')], [note('Fix', 'patch', RUNTIME)])).toEqual([
    'a patch: Fix',
    'b patch: Fix',
  ])
})

test("a member's release reaches its bundle, and that bundle's bundle", () => {
  const candidates = [candidate('top', {}, ['all']), candidate('all', {}, ['a']), candidate('a'), candidate('b')]
  expect(implied(candidates, [note('Break', 'major', 'a')])).toEqual([
    'all major: a: Break',
    'top major: all: a: Break',
  ])
  expect(implied(candidates.slice(1), [note('Both', 'minor', 'a', 'all')])).toEqual([])
  expect(implied([candidate('a', { version: '1.0.1' }), candidate('all', {}, ['a'])])).toEqual([
    'all patch: Update a to 1.0.1.',
  ])
})

test('a release that was interrupted after versioning is not versioned again', () => {
  const moved = { version: '1.0.1', shared: 'new' }
  expect(implied([candidate('a', moved), candidate('all', moved, ['a'])])).toEqual([])
})

test('a new package without a changeset gets its first', () => {
  const fresh = { ...candidate('a', { version: '0.0.0' }), released: undefined }
  expect(implied([fresh])).toEqual(['a minor: First release.'])
  expect(implied([fresh], [note('Hello', 'major', 'a')])).toEqual([])
})
