// Under the default policy, each test meets a refusal or a stop, and then does what its text says.
import { existsSync, rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { numbered, startConflict, world } from './world.ts'

test("one side of a conflict is taken, also one that deleted the file, and the merge ends with git's message", async () => {
  const { repo, at, branch, ok, call } = await world({ files: { a: '1\n', b: '1\n', gone: '1\n', same: '1\n' } })
  branch('side', { a: 'theirs\n', b: 'theirs\n', gone: 'theirs\n' })
  repo.git('rm', 'gone')
  repo.commit('Ours', { a: 'ours\n', b: 'ours\n' })
  expect((await ok('merge', { branch: 'side' })).text).toMatch(
    /git_restore with side.*git_commit, which needs no message/,
  )
  expect((await call('restore', { paths: ['a'] })).error).toContain('Pass side')
  expect((await call('restore', { paths: ['a', 'same'], side: 'ours' })).error).toContain('same is not in conflict')
  await ok('restore', { paths: ['a'], side: 'theirs' })
  expect((await ok('restore', { paths: ['.'], side: 'ours' })).text).toContain('b\ngone (deleted)')
  expect([repo.read('a'), repo.read('b'), existsSync(at('repo/gone'))]).toEqual(['theirs\n', 'ours\n', false])
  await ok('commit')
  expect(repo.git('log', '--merges', '--format=%B')).toBe("Merge branch 'side'\n")
  expect(repo.git('status', '--porcelain')).toBe('')
})

test('a resolution typed by hand is not overwritten by a side', async () => {
  const setting = await world()
  const { repo, ok, call } = setting
  startConflict(setting)
  repo.write({ 'a.txt': 'by hand\n' })
  expect((await call('restore', { paths: ['a.txt'], side: 'ours' })).error).toMatch(/restore-discard[^]*git_stage/)
  await ok('stage', { paths: ['a.txt'] })
  await ok('commit')
  expect(repo.git('show', 'HEAD:a.txt')).toBe('by hand')
})

test('a merged branch is deleted, and another once its commits are held', async () => {
  const { repo, branch, ok, call } = await world()
  branch('done', { 'b.txt': 'b\n' })
  branch('open', { 'c.txt': 'c\n' })
  repo.git('merge', 'done')
  repo.git('symbolic-ref', 'refs/heads/alias', 'refs/heads/open')
  const names = async (merged) => (await ok('branch', { merged })).branches.map(({ name }) => name)
  expect([await names(true), await names('open')]).toEqual([
    ['done', 'main'],
    ['alias', 'open'],
  ])
  expect((await call('branch', { delete: 'main' })).error).toContain('git_checkout')
  await ok('branch', { delete: 'done' })
  expect((await call('branch', { delete: 'done' })).error).toContain('no local branch')
  expect((await call('branch', { delete: 'open' })).error).toMatch(/"On open"[^]*git_tag/)
  await ok('tag', { action: 'create', name: 'kept', rev: 'open', message: 'Kept' })
  expect((await ok('branch', { delete: 'open' })).branches).toMatchObject([{ name: 'main' }])
})

test('a deleted file comes back, whether the deletion is on disk, staged or committed', async () => {
  const files = { 'src/[a].txt': 'a\n', 'src/a.txt': 'a\n', 'src/b.txt': 'b\n', 'c.txt': 'c\n' }
  const { repo, at, ok, call } = await world({ files })
  repo.git('rm', 'c.txt')
  repo.commit('Delete c')
  repo.git('rm', 'src/b.txt')
  rmSync(at('repo/src'), { recursive: true })
  expect((await ok('restore', { paths: ['src/[a].txt'] })).total).toBe(1)
  expect((await ok('restore', { paths: ['src'] })).total).toBe(2)
  expect(repo.git('status', '--porcelain')).toBe('')
  expect((await ok('restore', { paths: ['src'] })).text).toContain('Nothing was restored')
  const [, rev] = /Pass rev "(.*)"/.exec((await call('restore', { paths: ['c.txt'] })).error)
  repo.write({ 'c.txt': 'untracked\n' })
  expect((await call('restore', { paths: ['c.txt'], rev })).error).toContain('Move them aside')
  rmSync(at('repo/c.txt'))
  await ok('restore', { paths: ['c.txt'], rev })
  expect(repo.read('c.txt')).toBe('c\n')
})

test('an older version is restored and put back, and an edit goes through a stash', async () => {
  const { repo, ok, call } = await world({ files: { 'a.txt': 'one\n', 'b.txt': 'one\n' } })
  repo.commit('Second', { 'a.txt': 'two\n', 'new.txt': 'new\n' })
  expect((await ok('restore', { paths: ['.'], rev: 'HEAD~1' })).text).toContain('a.txt\nnew.txt (deleted)')
  expect(repo.read('a.txt')).toBe('one\n')
  await ok('restore', { paths: ['.'] })
  expect(repo.git('status', '--porcelain')).toBe('')

  repo.write({ 'a.txt': 'edit\n', 'b.txt': 'other edit\n' })
  expect((await call('checkout', { branch: 'a.txt' })).error).toContain('git_restore')
  expect((await call('restore', { paths: ['a.txt'] })).error).toContain('git_stash, action push and these paths')
  await ok('stash', { action: 'push', paths: ['a.txt'] })
  expect([repo.read('a.txt'), repo.read('b.txt')]).toEqual(['two\n', 'other edit\n'])

  repo.git('update-index', '--assume-unchanged', 'a.txt')
  repo.write({ 'a.txt': 'hidden\n', 'later.txt': 'later\n' })
  repo.git('add', '--intent-to-add', 'later.txt')
  expect((await ok('restore', { paths: ['later.txt'] })).total).toBe(0)
  for (const path of ['a.txt', 'later.txt'])
    expect((await call('restore', { paths: [path], rev: 'HEAD~1' })).code, path).toBe('DESTRUCTIVE_DENIED')
})

test("an unpushed commit's message is fixed, and a pushed commit is reverted", async () => {
  const { repo, withRemote, ok, call } = await world()
  withRemote()
  repo.commit('Secnod', { 'a.txt': 'two\n' })
  repo.write({ 'b.txt': 'b\n' })
  repo.git('add', '.')
  const amend = { amend: true, message: 'Second' }
  expect((await call('commit', amend)).error).toMatch(/"Secnod"[^]*git_unstage all/)
  await ok('unstage', { all: true })
  expect(await ok('commit', amend)).toMatchObject({ subject: 'Second', filesChanged: 1 })
  await ok('push')
  expect((await call('commit', amend)).error).toMatch(/already part of origin\/main[^]*git_revert/)
  await ok('revert', { rev: 'HEAD' })
  expect(repo.git('log', '--format=%s')).toBe('Revert "Second"\nSecond\nFirst')

  repo.git('remote', 'set-branches', 'origin', 'main')
  await ok('checkout', { branch: 'untracked', create: true })
  await ok('push')
  expect((await call('commit', amend)).error).toContain('may have been pushed')
})

test.each(['by hand', 'side', 'committed'])('a stash is dropped after a conflicted pop: %s', async (how) => {
  const { repo, ok, call } = await world({ files: { 'a.txt': 'one\n', 'long.txt': numbered(9), gone: 'x\n' } })
  repo.git('rm', 'gone')
  repo.write({ 'a.txt': 'stashed\n', 'long.txt': numbered(10), 'new.txt': 'new\n' })
  repo.git('stash', '--include-untracked')
  repo.commit('Other', { 'a.txt': 'other\n', 'long.txt': `first\n${numbered(9)}` })
  const drop = { action: 'drop' }
  expect((await call('stash', drop)).error).toMatch(/a.txt, gone, long.txt, new.txt[^]*pop it/)
  expect((await ok('stash', { action: 'pop' })).text).toContain('use the drop action')
  expect((await call('stash', drop)).error).toContain('only it has, in a.txt.')
  expect((await call('stash', { action: 'push' })).error).toContain('git_restore with side')
  if (how === 'side') await ok('restore', { paths: ['a.txt'], side: 'theirs' })
  else repo.write({ 'a.txt': 'both\n' })
  await ok('stage', { all: true })
  if (how === 'committed') await ok('commit', { message: 'Both' })
  await ok('stash', drop)
  expect(repo.git('stash', 'list')).toBe('')
  expect((await call('stash', drop)).error).toContain('There is no stash@{0}')
})

test('a forced push and a rebase name the commits at stake, and a merge gets there', async () => {
  const { repo, withRemote, ok, call } = await world()
  const { origin, other } = withRemote()
  other.commit('Theirs', { 'b.txt': 'b\n' })
  other.git('push')
  repo.commit('Ours', { 'c.txt': 'c\n' })
  await ok('fetch')
  expect((await call('push', { force: true })).error).toMatch(/remove the commit \w+ "Theirs"[^]*ffOnly false/)
  expect((await call('pull', { rebase: true })).error).toMatch(/rewrite the commit \w+ "Ours"[^]*ffOnly to false/)
  await ok('pull', { ffOnly: false })
  await ok('push')
  expect(origin.git('rev-parse', 'main')).toBe(repo.git('rev-parse', 'main'))
})

test('a worktree that may not be forced is removed once its work is stashed', async () => {
  const { repo, at, ok, call } = await world()
  const { path } = await ok('worktree', { action: 'add', path: at('tree') })
  repo.write({ '../tree/a.txt': 'edit\n', '../tree/new.txt': 'new\n' })
  expect((await call('worktree', { action: 'remove', path, force: true })).error).toMatch(/a\.txt.*new\.txt[^]*stash/)
  await ok('stash', { repoDir: path, action: 'push', includeUntracked: true })
  await ok('worktree', { action: 'remove', path })
  expect(existsSync(path)).toBe(false)
})

test('a stash that holds only a staged version is not taken for empty', async () => {
  const { repo, call } = await world()
  repo.write({ 'a.txt': 'staged\n' })
  repo.git('add', '.')
  repo.write({ 'a.txt': 'one\n' })
  repo.git('stash')
  expect((await call('stash', { action: 'drop' })).error).toContain('only it has, in a.txt')
})
