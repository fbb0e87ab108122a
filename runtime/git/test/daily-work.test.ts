import { expect, test } from 'vitest'
import { manyFiles, numbered, world } from './world.ts'

const subjects = ({ commits }) => commits.map(({ subject }) => subject)

test('log filters by plain text and by time, and refuses what is no date', async () => {
  const { repo, ok, call } = await world()
  repo.commit('Fix (École) [bot]', { 'a.txt': 'one\nneedle\n' })
  repo.git('commit', '--allow-empty', '--author=Bo [bot] <bo@example.com>', '--message=By Bo')
  const found = async (args) => subjects(await ok('log', args))
  expect(await found({ grep: 'fix (école) [' })).toEqual(['Fix (École) [bot]'])
  expect(await found({ author: '[BOT]' })).toEqual(['By Bo'])
  expect(await found({ search: 'needle', author: 'ada' })).toEqual(['Fix (École) [bot]'])
  expect(await found({ search: 'Needle', author: 'ada' })).toEqual([])
  const day = new Date('2024-01-02T03:04:05+01:00').toLocaleDateString('sv')
  expect(await found({ since: day, until: day })).toHaveLength(3)
  for (const args of [
    { since: '2024-01-02T02:04:06Z' },
    { until: '2023-12-30' },
    { since: '2 days ago' },
    { since: 'Today' },
  ])
    expect(await found(args), JSON.stringify(args)).toEqual([])
  for (const since of ['soon', '01/02/2024', '2024-13-01'])
    expect((await call('log', { since })).code).toBe('INVALID_ARGS')
})

test('the reflog finds a commit that a reset left behind', async () => {
  const { repo, ok } = await world()
  const lost = repo.commit('Lost')
  repo.git('reset', '--hard', 'HEAD~1')
  const log = await ok('log', { reflog: true })
  expect(log.commits[1]).toMatchObject({ hash: lost, reflog: 'HEAD@{1} commit: Lost' })
  expect(log.text).toContain('HEAD@{0} reset: moving to HEAD~1 (First)')
})

test('cherry-pick takes a range, skips what is there, stops at a conflict and keeps author and message', async () => {
  const { repo, ok, call } = await world()
  repo.git('config', 'commit.cleanup', 'scissors')
  repo.git('checkout', '-b', 'side')
  repo.commit('Both have it', { 'same.txt': 'x\n' })
  repo.commit('#1 adds b', { 'b.txt': 'b\n' })
  repo.write({ 'a.txt': 'theirs\n' })
  repo.git('commit', '--all', '--author=Bo <bo@example.com>', '--message=#2 clashes')
  const last = repo.commit('Last', { 'c.txt': 'c\n' })
  repo.git('checkout', 'main')
  repo.commit('Ours', { 'a.txt': 'ours\n', 'same.txt': 'x\n' })

  const stopped = await ok('cherry_pick', { rev: 'main..side' })
  expect(stopped).toMatchObject({ done: false, commits: { length: 1 }, conflicts: ['a.txt'], remaining: [last] })
  expect(stopped.text).toMatch(/was skipped[^]*git_cherry_pick with abort/)
  expect((await call('revert', { abort: true })).code).toBe('GIT_NO_REVERT')
  await ok('restore', { paths: ['a.txt'], side: 'theirs' })
  await ok('commit')
  expect(await ok('cherry_pick', { rev: last })).toMatchObject({ done: true, commits: [repo.git('rev-parse', 'HEAD')] })
  expect(repo.git('log', '-3', '--format=%an %B')).toBe('Ada Last\n\nBo #2 clashes\n\nAda #1 adds b\n')
  expect((await ok('status')).isClean).toBe(true)
})

test('revert undoes a merge, names local changes, and can be aborted', async () => {
  const { repo, branch, ok } = await world()
  branch('side', { 'b.txt': 'b\n' })
  const second = repo.commit('Second', { 'a.txt': 'two\n' })
  repo.git('merge', 'side')
  expect((await ok('revert', { rev: 'HEAD' })).text).toContain('first parent')
  expect(repo.git('ls-files')).toBe('a.txt')
  expect(await ok('revert', { rev: 'side' })).toMatchObject({ done: true, commits: [] })
  repo.write({ 'a.txt': 'three\n' })
  expect((await ok('revert', { rev: second })).reason).toBe('local-changes')
  repo.commit('Third')
  expect(await ok('revert', { rev: second })).toMatchObject({ reason: 'conflict', inProgress: 'revert' })
  await ok('revert', { abort: true })
  expect([repo.read('a.txt'), (await ok('status')).isClean]).toEqual(['three\n', true])
})

test('some lines of a file are staged, byte for byte', async () => {
  const text = (...lines) => Buffer.from(lines.join('\r\n'), 'latin1')
  const { repo, ok, call } = await world({ files: { 'a.txt': text('1', '\xff', '3', '4') } })
  repo.write({ 'a.txt': text('one', '\xff', '3', 'four'), 'new.txt': '1\n2\n', wanted: text('1', '\xff', '3', 'four') })
  expect((await call('stage', { paths: ['a.txt'], lines: '2' })).error).toContain('no unstaged change')
  expect((await ok('stage', { paths: ['a.txt'], lines: '3-4' })).text).toContain('+1 -1')
  expect(repo.git('rev-parse', ':a.txt')).toBe(repo.git('hash-object', 'wanted'))
  await ok('stage', { paths: ['new.txt'], lines: '2' })
  expect([repo.git('show', ':new.txt'), repo.read('new.txt')]).toEqual(['2', '1\n2\n'])
})

test('commit and stash take only the paths that are named', async () => {
  const many = manyFiles(30, (n) => `many/${n}`)
  const { repo, ok, call } = await world({ files: { ...many, a: '1\n', b: '1\n' } })
  repo.write({
    ...manyFiles(
      30,
      (n) => `many/${n}`,
      () => 'y\n',
    ),
    a: '2\n',
    b: '2\n',
    fresh: '1\n',
  })
  repo.git('add', 'b')
  expect((await call('commit', { message: 'x', paths: ['fresh'] })).error).toContain('git_stage it first')
  expect((await ok('commit', { message: 'A', paths: ['a'] })).filesChanged).toBe(1)
  expect(await ok('commit', { message: 'Many', paths: Object.keys(many) })).toMatchObject({
    subject: 'Many',
    filesChanged: 30,
  })
  expect((await call('stash', { action: 'push', paths: ['fresh'] })).error).toContain('includeUntracked')
  await ok('stash', { action: 'push', paths: ['fresh'], includeUntracked: true })
  expect(repo.git('status', '--porcelain')).toBe('M  b')
  expect((await call('stash', { action: 'pop', paths: ['fresh'] })).error).toContain('paths cannot be used with pop')
  expect((await call('commit')).error).toContain('message is missing')
})

test('a squash is staged, aborted after a conflict, or committed with one parent', async () => {
  const { repo, branch, ok } = await world()
  branch('side', { 'b.txt': 'b\n' })
  branch('clash', { 'a.txt': 'theirs\n' })
  repo.commit('Ours', { 'a.txt': 'ours\n' })
  repo.git('config', 'merge.ff', 'false')
  expect(await ok('merge', { branch: 'clash', squash: true })).toMatchObject({
    reason: 'conflict',
    conflicts: ['a.txt'],
  })
  await ok('merge', { abort: true })
  expect((await ok('merge', { branch: 'side', squash: true })).text).toContain('git_commit finishes')
  await ok('commit')
  expect(repo.git('log', '-1', '--format=%P %B')).toMatch(/^\w+ Squashed commit[^]*On side\n$/)
  expect(repo.git('status', '--porcelain')).toBe('')
})

test('a dry run says what a push would do, and sends nothing', async () => {
  const { repo, withRemote, ok } = await world()
  const { origin, other } = withRemote()
  repo.commit('Ours')
  const dryRun = await ok('push', { dryRun: true })
  expect(dryRun).toMatchObject({ pushed: false, dryRun: true, upToDate: false })
  expect(dryRun.text).toMatch(/nothing was sent[^]*"Ours"/)
  const theirs = other.commit('Theirs')
  other.git('push')
  repo.git('fetch')
  expect((await ok('push', { dryRun: true })).reason).toBe('not-fast-forward')
  expect((await ok('push', { dryRun: true, force: true })).text).toMatch(/remove the commit \w+ "Theirs"/)
  expect(origin.git('rev-parse', 'main')).toBe(theirs)
})

test('following skip gives every file of a long diff once, with its whole patch', async () => {
  const { repo, ok } = await world()
  repo.commit(
    'Many',
    manyFiles(
      1100,
      (n) => `a-folder-with-a-long-name/${n}.txt`,
      (n) => numbered(n < 8 ? 400 : 1, n),
    ),
  )
  const readAll = async (tool, args) => {
    let [text, skip] = ['', 0]
    while (skip !== undefined) {
      const page = (await ok(tool, { ...args, skip: Number(skip) })).text
      text += `${page}\n`
      skip = /Pass skip (\d+)/.exec(page)?.[1]
    }
    return text
  }
  expect((await readAll('diff', { rev: 'HEAD~1..HEAD' })).match(/^added .*/gm)).toHaveLength(1100)
  const changedLines = (patch) => patch.match(/^\+.*/gm)
  expect(changedLines(await readAll('show', { patch: true }))).toEqual(changedLines(repo.git('show')))
})

test('a series that the shell started is not taken for finished, and a first commit can be reverted', async () => {
  const { repo, ok, call } = await world()
  repo.git('checkout', '-b', 'side')
  repo.commit('Clash', { 'a.txt': 'theirs\n' })
  repo.commit('Next', { 'b.txt': 'b\n' })
  repo.git('checkout', 'main')
  repo.commit('Ours', { 'a.txt': 'ours\n' })
  expect(() => repo.git('cherry-pick', 'main..side')).toThrow()
  await ok('restore', { paths: ['a.txt'], side: 'theirs' })
  for (const { text } of [await call('commit'), await call('commit')]) expect(text).toContain('cherry-pick --continue')
  repo.git('cherry-pick', '--continue')
  repo.commit('Back', { 'a.txt': 'one\n' })
  await ok('revert', { rev: 'side~2' })
  expect(repo.git('ls-files')).toBe('b.txt')
})
