// Renames, stashes, merges and shallow clones, where git's plain answer misleads.
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { numbered, world } from './world.ts'

test('a renamed file keeps its history under every filter, and is not called new', async () => {
  const { repo, ok } = await world({ files: { 'old.txt': numbered(20) } })
  repo.commit('Edit old', { 'old.txt': numbered(21) })
  repo.git('mv', 'old.txt', 'new.txt')
  repo.commit('Move')
  repo.commit('Unrelated', { 'b.txt': 'b\n' })
  repo.commit('Edit new', { 'new.txt': numbered(22) })
  const found = async (args) => (await ok('log', { path: 'new.txt', ...args })).commits.map(({ subject }) => subject)
  expect(await found()).toEqual(['Edit new', 'Move', 'Edit old', 'First'])
  expect(await found({ skip: 2, maxCount: 1 })).toEqual(['Edit old'])
  expect(await found({ grep: 'edit' })).toEqual(['Edit new', 'Edit old'])
  expect(await found({ search: 'line 20' })).toEqual(['Edit old'])
  expect((await ok('log', { path: 'new.txt' })).text).toMatch(/Move \[from old.txt\]\n.*Edit old \[as old.txt\]/)

  const renamed = [{ status: 'renamed', path: 'new.txt', oldPath: 'old.txt' }]
  for (const path of ['new.txt', 'old.txt', 'n*.txt']) {
    expect((await ok('show', { rev: 'HEAD~2', path, patch: true })).files, path).toMatchObject(renamed)
    expect((await ok('diff', { rev: 'HEAD~3', path })).files, path).toMatchObject(renamed)
  }
})

test('a deleted folder is not followed as if it were a file', async () => {
  const { repo, ok } = await world({ files: { 'old/a': 'a\n', 'old/b': 'b\n' } })
  repo.git('mv', 'old', 'new')
  repo.commit('Move')
  expect((await ok('log', { path: 'old' })).text).toMatch(/Move\n.*First$/)
})

test("show gives a stash's untracked files and a merge's parents", async () => {
  const { repo, branch, ok } = await world()
  repo.write({ 'new.txt': 'new\n', 'a.txt': 'two\n' })
  repo.git('stash', '--include-untracked', '--message=later')
  const stash = await ok('show', { rev: 'stash@{0}', patch: true })
  expect(stash).toMatchObject({ stash: true, totalInsertions: 2, files: [{ path: 'a.txt' }, { path: 'new.txt' }] })
  expect((await ok('show', { rev: 'stash', path: 'new.txt' })).file.content).toBe('new\n')

  const parents = [branch('side', { 'b.txt': 'b\n' }), repo.commit('Ours')].toReversed()
  repo.git('merge', 'side')
  const merge = await ok('show', { path: 'b.txt', patch: true })
  expect(merge).toMatchObject({ parents, files: [{ path: 'b.txt' }] })
  expect(merge.text).toContain(parents.map((hash) => hash.slice(0, 10)).join(', '))
})

test('a shallow clone says where its history stops, until a fetch completes it', async () => {
  const { repo, at, ok, call } = await world()
  repo.commit('Second', { 'b.txt': 'b\n' })
  const repoDir = at('shallow')
  repo.git('clone', '--depth=1', pathToFileURL(repo.path).href, repoDir)
  const calls = [['log'], ['log', { path: 'a.txt' }], ['show'], ['blame', { path: 'a.txt' }]]
  for (const [tool, args] of calls)
    expect((await ok(tool, { repoDir, ...args })).text).toMatch(/shallow clone.*unshallow/)
  expect((await call('revert', { repoDir, rev: 'HEAD' })).error).toContain('unshallow')
  await ok('fetch', { repoDir, unshallow: true })
  for (const [tool, args] of calls) expect((await ok(tool, { repoDir, ...args })).text).not.toContain('shallow')
  expect((await ok('blame', { repoDir, path: 'a.txt' })).commits).toMatchObject([{ subject: 'First' }])
})
