import { existsSync, rmSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { world } from './world.ts'

const NAMES = ['a', 'b', 'dir/c', 'dir/d', 'dir/[e]', 'f g']
const version = fc.constantFrom(undefined, 'one\n', 'two\n')
const file = fc.record({
  old: version,
  head: version,
  index: fc.oneof(version, fc.constant('staged\n')),
  disk: fc.oneof({ arbitrary: version, weight: 7 }, { arbitrary: fc.constant('unsaved\n'), weight: 1 }),
})
const state = fc.array(file, { minLength: NAMES.length, maxLength: NAMES.length })
const samples = await fc.sample(fc.tuple(state, fc.constantFrom('', 'HEAD', 'HEAD~1')), { seed: 4, numRuns: 12 })

test.each(samples)(
  'a restore gives the right version, or changes nothing, and never drops an edit: %#',
  async (files, rev) => {
    const { repo, at, call } = await world()
    const put = (layer) => {
      for (const [n, name] of NAMES.entries()) {
        if (files[n][layer]) repo.write({ [name]: files[n][layer] })
        else rmSync(at('repo', name), { force: true })
      }
    }
    const onDisk = (name) => (existsSync(at('repo', name)) ? repo.read(name) : undefined)
    for (const layer of ['old', 'head']) {
      put(layer)
      repo.commit(layer)
    }
    put('index')
    repo.git('add', '--all')
    put('disk')

    for (const [n, name] of NAMES.entries()) {
      const { old, head, index, disk } = files[n]
      const { error } = await call('restore', { paths: [name], rev })
      const source = rev ? (rev === 'HEAD' ? head : old) : (index ?? disk ?? head)
      const isUntracked = !index && disk
      if ((index ?? source) && (!disk || disk === index)) expect(error, name).toBeUndefined()
      expect(onDisk(name), `${name}: ${error}`).toBe(error || isUntracked || disk === 'unsaved\n' ? disk : source)
      if (index) expect(repo.git('show', `:${name}`)).toBe(index.trim())
    }
  },
)

test('an allowed restore can be undone, and is refused only over an edit that no snapshot has room for', async () => {
  const config = { destructivePolicy: 'allow', snapshotMaxMb: 1 }
  const { repo, ok, call } = await world({ files: { 'a.txt': 'one\n', 'big.bin': 'small\n' }, config })
  repo.commit('Second', { 'a.txt': 'two\n' })
  repo.write({ 'a.txt': 'edit\n', 'big.bin': 'x'.repeat(3 << 20) })
  for (const rev of ['', 'HEAD~1']) {
    expect((await ok('restore', { paths: ['a.txt'], rev })).text).toContain('git_undo')
    await ok('undo')
    expect(repo.read('a.txt')).toBe('edit\n')
  }
  expect((await call('restore', { paths: ['big.bin'] })).code).toBe('GIT_UNSAVED')
})

test('one side is taken freely where git kept no record of the merge, until the file is edited', async () => {
  const lines = (first, last) => `${first}\n1\n2\n3\n4\n5\n6\n${last}\n`
  const { repo, branch, call, ok } = await world({ files: { 'a.txt': lines('a', 'z') } })
  branch('side', { 'a.txt': lines('theirs', 'their end') })
  repo.commit('Ours', { 'a.txt': lines('ours', 'our end') })
  expect(() => repo.git('merge', '--strategy=resolve', 'side')).toThrow()
  const conflict = repo.read('a.txt')
  const take = { paths: ['a.txt'], side: 'theirs' }
  for (const edited of [
    `${conflict}more\n`,
    conflict.replace('3\n', ''),
    conflict.replace(/^<.*\n(.*\n)[^>]*>.*\n/, '$1'),
  ]) {
    repo.write({ 'a.txt': edited })
    expect((await call('restore', take)).code).toBe('DESTRUCTIVE_DENIED')
  }
  repo.write({ 'a.txt': conflict })
  expect((await ok('restore', take)).undo).toBeUndefined()
  expect(repo.read('a.txt')).toBe(lines('theirs', 'their end'))
})
