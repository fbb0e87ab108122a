import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { IS_WINDOWS } from '../../harness/platform.ts'
import { numbered, world } from './world.ts'

const NOT_IN_WINDOWS_NAMES = /[\p{Cc}"\\*?:>]| $/u
const PIECES = [
  ...' \n\t"\\\'*?[]{}:!-#é字😀\x7f\x01\r',
  ' => ',
  ' b/',
  'a/',
  '@@',
  'x',
  'y',
  "'\n",
  'diff --git ',
  '\u2028',
].filter((piece) => !(IS_WINDOWS && NOT_IN_WINDOWS_NAMES.test(piece)))
const name = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 })
  .map((pieces) => pieces.join('').replace(/\/$/, '/z'))
const isFolderOfAnother = (one, all) => all.some((other) => other.startsWith(`${one}/`))
const names = fc
  .uniqueArray(name, { minLength: 8, maxLength: 8 })
  .filter((all) => !all.some((one) => isFolderOfAnother(one, all)))

const samples = await fc.sample(names, { seed: 4, numRuns: 20 })

test.each(samples.map((all) => [all]))('odd names stay exact: %j', async (all) => {
  const [edited, untouched, deleted, from, to, ...added] = all
  const contents = (list) => Object.fromEntries(list.map((path) => [path, numbered(9, all.indexOf(path))]))
  const { repo, ok } = await world({ files: contents([edited, untouched, deleted, from]) })
  const sorted = (list) => list.toSorted()
  repo.git('--literal-pathspecs', 'rm', '--', deleted, from)
  repo.git('reset')
  repo.write({ ...contents(added), [edited]: 'edit\n', [untouched]: 'left\n', [to]: contents([from])[from] })

  const changed = [edited, deleted, from, to, ...added]
  expect(sorted((await ok('stage', { paths: changed })).paths)).toEqual(sorted(changed))
  const expected = sorted([
    `modified ${edited} undefined`,
    `deleted ${deleted} undefined`,
    `renamed ${to} ${from}`,
    ...added.map((path) => `added ${path} undefined`),
  ])
  const listed = (entries) => sorted(entries.map(({ status, path, oldPath }) => `${status} ${path} ${oldPath}`))
  const status = await ok('status')
  expect(listed(status.staged)).toEqual(expected)
  expect(status.unstaged).toEqual([{ path: untouched, status: 'modified' }])
  const { files } = await ok('diff', { cached: true, patch: true })
  expect(listed(files)).toEqual(expected)
  expect(files.map(({ patch }) => patch).join('')).toBe(
    `${repo.git('-c', 'core.quotePath=false', 'diff', '--cached')}\n`,
  )
  expect((await ok('diff', { cached: true, path: deleted })).files).toMatchObject([{ path: deleted }])
  expect((await ok('show', { path: from })).file.content).toBe(contents([from])[from])
  expect((await ok('blame', { path: untouched })).lines).toMatchObject([{ text: 'left' }])
  expect((await ok('unstage', { paths: [deleted] })).paths).toEqual([deleted])
})
