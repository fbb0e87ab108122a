import { existsSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { manyFiles, startConflict, world } from './world.ts'

test('stage takes only what is named, and reports what changed', async () => {
  const { repo, ok, call } = await world({ files: { 'a.txt': '1', 'b.txt': '1', '.gitignore': '*.log' } })
  repo.write({ 'a.txt': '2', 'b.txt': '2', 'new.txt': '1', 'x.log': '1' })
  expect((await call('stage')).code).toBe('INVALID_ARGS')
  expect((await call('stage', { paths: ['a.txt', 'typo'] })).code).toBe('GIT_UNKNOWN_PATH')
  expect((await call('stage', { paths: ['x.log'] })).error).toContain('ignored')
  expect((await ok('stage', { paths: ['a.txt'], update: true })).paths).toEqual(['a.txt'])
  expect(await ok('stage', { update: true })).toMatchObject({ mode: 'update', paths: ['b.txt'] })
  expect((await ok('stage', { paths: ['new.txt', 'x.log'] })).text).toMatch(
    /Staged 1 file:\nnew.txt\n.*ignored.*\nx.log/,
  )
  const files = manyFiles(300, (n) => `many/${n}`)
  repo.write(files)
  expect((await ok('stage', { paths: Object.keys(files) })).total).toBe(300)
  expect((await ok('unstage', { paths: Object.keys(files) })).total).toBe(300)
  expect(await ok('stage', { all: true })).toMatchObject({ mode: 'all', total: 300 })
})

test('unstage keeps the files, an open merge and its conflicts', async () => {
  const setting = await world()
  const { repo, ok } = setting
  startConflict(setting)
  repo.write({ 'b.txt': 'new\n', 'c.txt': 'later\n' })
  repo.git('add', 'b.txt')
  repo.git('add', '--intent-to-add', 'c.txt')
  expect((await ok('unstage', { all: true })).paths).toEqual(['b.txt', 'c.txt'])
  expect(repo.git('status', '--porcelain')).toBe('UU a.txt\n?? b.txt\n?? c.txt')
  expect((await ok('status')).inProgress).toBe('merge')
})

test('commit reports the commit that it made', async () => {
  const { repo, hook, ok, call } = await world({ config: { destructivePolicy: 'allow' } })
  repo.write({ 'new.txt': '1\n2\n' })
  expect(await ok('commit', { message: 'x' })).toMatchObject({ committed: false, reason: 'nothing-to-commit' })
  expect((await call('commit', { message: ' \n' })).code).toBe('INVALID_ARGS')
  repo.git('add', '.')
  repo.git('config', 'commit.cleanup', 'strip')
  repo.git('checkout', '-b', 'odd]name')
  hook('pre-commit', 'echo "[main abcdef1] noise"')
  expect(await ok('commit', { message: '#12 修复 9 files changed\r\n\r\nBody\r\n' })).toEqual({
    repoDir: repo.path,
    committed: true,
    amend: false,
    hash: repo.git('rev-parse', 'HEAD'),
    shortHash: repo.git('rev-parse', '--short', 'HEAD'),
    subject: '#12 修复 9 files changed',
    branch: 'odd]name',
    filesChanged: 1,
    insertions: 2,
    deletions: 0,
    hookOutput: '[main abcdef1] noise',
  })
  repo.git('checkout', '--detach')
  const amended = await ok('commit', { message: 'Reworded', amend: true })
  expect(amended).toMatchObject({ amend: true, hash: repo.git('rev-parse', 'HEAD'), filesChanged: 1 })
  expect(amended.text).toContain('detached HEAD')
  expect((await ok('commit', { message: 'Empty', allowEmpty: true })).filesChanged).toBe(0)
})

test.each(['echo nothing to commit; exit 1', 'exit 1', 'exit 7'])('a failing hook is named: %s', async (body) => {
  const { repo, hook, ok, call } = await world()
  hook('pre-commit', body)
  repo.write({ 'a.txt': 'two\n' })
  repo.git('add', '.')
  expect((await call('commit', { message: 'x' })).error).toContain('hook refused')
  expect((await ok('commit', { message: 'x', noVerify: true })).committed).toBe(true)
})

test('warns when conflict markers are staged and committed', async () => {
  const setting = await world()
  const { ok, call } = setting
  startConflict(setting)
  expect((await call('commit', { message: 'Merge' })).code).toBe('GIT_CONFLICT')
  expect((await ok('stage', { all: true })).text).toContain('conflict markers')
  expect(await ok('commit', { message: 'Merge' })).toMatchObject({ conflictMarkers: ['a.txt'], insertions: 4 })
})

test('stash lists ids that pop, keeps a stash that conflicts, and mentions untracked files', async () => {
  const { repo, ok, call } = await world()
  repo.write({ 'new.txt': 'x' })
  const empty = await ok('stash', { action: 'push' })
  expect(empty.pushed).toBe(false)
  expect(empty.text).toContain('untracked files were left')
  expect((await call('stash', { action: 'pop' })).error).toContain('There is no stash@{0}')
  await ok('stash', { action: 'push', message: 'older', includeUntracked: true })
  repo.write({ 'a.txt': 'stashed\n' })
  expect((await ok('stash', { action: 'push', message: 'newer' })).pushed).toBe(true)
  const { stashes } = await ok('stash', { action: 'list' })
  expect(stashes).toEqual([
    { id: 'stash@{0}', message: 'On main: newer' },
    { id: 'stash@{1}', message: 'On main: older' },
  ])
  expect((await call('stash', { action: 'pop', stash: '5' })).error).toContain('There is no stash@{5}')
  expect((await ok('stash', { action: 'pop', stash: stashes[1].id })).applied).toBe(true)
  expect(repo.read('new.txt')).toBe('x')

  repo.write({ 'a.txt': 'other\n' })
  expect(await ok('stash', { action: 'pop' })).toMatchObject({ applied: false, reason: 'local-changes' })
  repo.commit('Other')
  expect(await ok('stash', { action: 'pop' })).toMatchObject({ applied: false, conflicts: ['a.txt'] })
  expect(repo.git('stash', 'list')).toContain('newer')
})

test('checkout tells a branch from a detached HEAD, and a new branch from an old one', async () => {
  const { repo, hook, withRemote, ok, call } = await world()
  const { other } = withRemote()
  other.git('push', 'origin', 'main:theirs')
  repo.git('fetch')
  const hash = repo.git('rev-parse', 'HEAD')
  expect(await ok('checkout', { branch: hash })).toMatchObject({ detached: true, created: false })
  const stray = repo.commit('Stray')
  const back = await ok('checkout', { branch: 'main', create: true })
  expect(back).toMatchObject({ branch: 'main', created: false, detached: false })
  expect(back.text).toContain(stray.slice(0, 7))
  expect((await call('checkout', { branch: 'main', create: true, start: stray })).error).toContain('already exists')
  expect((await ok('checkout', { branch: 'saved', create: true, start: stray })).created).toBe(true)
  hook('post-checkout', 'exit 1')
  expect(await ok('checkout', { branch: 'theirs' })).toMatchObject({
    created: true,
    message: expect.stringContaining('hook failed'),
  })
})

test('merge fast-forwards, commits, stops at conflicts and saves what an abort discards', async () => {
  const { repo, branch, ok, call } = await world()
  branch('clash', { 'a.txt': 'theirs\n' })
  branch('side', { 'b.txt': 'b\n' })
  repo.commit('Ours', { 'a.txt': 'ours\n' })
  repo.git('config', 'branch.main.mergeOptions', '--squash')
  expect(await ok('merge', { branch: 'side', ffOnly: true })).toMatchObject({
    merged: false,
    reason: 'not-fast-forward',
  })
  expect(await ok('merge', { branch: 'side', message: 'Join' })).toMatchObject({ merged: true, upToDate: false })
  expect(repo.git('log', '--merges', '--format=%s')).toBe('Join')
  expect((await ok('merge', { branch: 'side' })).upToDate).toBe(true)
  expect((await call('merge', { branch: 'typo' })).code).toBe('GIT_UNKNOWN_REVISION')
  repo.git('config', '--unset', 'branch.main.mergeOptions')

  const conflicted = await ok('merge', { branch: 'clash' })
  expect(conflicted).toMatchObject({ merged: false, reason: 'conflict', conflicts: ['a.txt'], inProgress: 'merge' })
  expect(conflicted.text).toContain('git_commit')
  expect((await ok('merge', { branch: 'side' })).reason).toBe('in-progress')
  repo.write({ 'a.txt': 'resolved\n' })
  expect((await ok('merge', { abort: true })).text).toContain('git_undo')
  expect(repo.read('a.txt')).toBe('ours\n')
  expect((await call('merge', { abort: true })).code).toBe('GIT_NO_MERGE')
  await ok('undo')
  expect(repo.read('a.txt')).toBe('resolved\n')
})

test('tag creates, lists, moves and deletes', async () => {
  const { repo, ok, call } = await world({ config: { destructivePolicy: 'allow' } })
  const [first, second] = [repo.git('rev-parse', 'HEAD'), repo.commit('Second')]
  await ok('tag', { action: 'create', name: 'v1', rev: 'HEAD~1' })
  await ok('tag', { action: 'create', name: 'v2', message: '#2 release' })
  expect((await ok('tag', { action: 'list', name: 'v*' })).tags).toMatchObject([
    { name: 'v2', hash: second, annotated: true, subject: '#2 release' },
    { name: 'v1', hash: first, annotated: false, subject: 'First' },
  ])
  expect((await call('tag', { action: 'create', name: 'v1' })).error).toContain('already exists')
  expect((await ok('tag', { action: 'create', name: 'v1', force: true })).text).toContain(first.slice(0, 7))
  await ok('tag', { action: 'delete', name: 'v1' })
  expect(repo.git('tag')).toBe('v2')
})

test('worktree adds, lists and removes', async () => {
  const { repo, at, ok, call } = await world()
  const { path } = await ok('worktree', { action: 'add', path: '../trees/my fix', branch: 'fix', create: true })
  expect(path).toBe(at('trees/my fix'))
  const { hash } = await ok('commit', { repoDir: path, message: 'There', allowEmpty: true })
  expect((await ok('worktree', { action: 'list' })).worktrees).toEqual([
    { path: repo.path, current: true, branch: 'main', head: repo.git('rev-parse', 'main') },
    { path, current: false, branch: 'fix', head: hash },
  ])
  for (const wrong of ['.', '../trees'])
    expect((await call('worktree', { action: 'remove', path: wrong })).code).toBe('INVALID_ARGS')
  await ok('worktree', { action: 'remove', path })
  expect(existsSync(path)).toBe(false)
})

test('a stale lock, a missing identity and a missing remote are named, with no advice to work around them', async () => {
  const { repo, ok, call } = await world()
  expect((await ok('fetch')).text).toBe('This repository has no remote.')
  repo.git('config', '--remove-section', 'user')
  repo.git('config', 'user.useConfigOnly', 'true')
  for (const name of ['GIT_AUTHOR_EMAIL', 'GIT_COMMITTER_EMAIL']) vi.stubEnv(name, undefined)
  expect((await call('commit', { message: 'x', allowEmpty: true })).error).toMatch(/^fatal: .*\nAsk the user to set/)
  repo.write({ '.git/index.lock': '' })
  expect((await call('stage', { all: true })).error).toMatch(/^fatal: .*\nAnother git process holds the lock/)
})
