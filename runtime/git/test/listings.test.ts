import { TestRepository } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import { numbered, startConflict, world } from './world.ts'

test('status gives renames, and untracked and ignored files', async () => {
  const { repo, ok } = await world({ files: { 'my old.ts': numbered(9), '.gitignore': '*.log\n' } })
  repo.git('mv', 'my old.ts', 'my new.ts')
  repo.write({ 'my new.ts': numbered(10), 'fresh/a': '', 'debug.log': '' })
  const status = await ok('status', { includeIgnored: true })
  expect(status).toMatchObject({ branch: 'main', detached: false, isClean: false, ignored: ['debug.log'] })
  expect(status.staged).toEqual([{ path: 'my new.ts', oldPath: 'my old.ts', status: 'renamed' }])
  expect(status.unstaged).toEqual([{ path: 'my new.ts', status: 'modified' }])
  expect(status.untracked).toEqual(['fresh/'])
  expect(status.text).toContain('Ignored (1):\ndebug.log')
  expect((await ok('status', { path: 'fresh' })).untracked).toEqual(['fresh/a'])
})

test('status says that a merge or rebase is open, even when nothing differs', async () => {
  const setting = await world()
  const { repo, ok } = setting
  startConflict(setting)
  expect((await ok('status')).unstaged).toEqual([{ path: 'a.txt', status: 'unmerged', conflict: 'both modified' }])
  repo.git('checkout', 'HEAD', '--', 'a.txt')
  const status = await ok('status')
  expect(status).toMatchObject({ inProgress: 'merge', isClean: false })
  expect(status.text).toContain('A merge is in progress')
  expect(status.text).not.toContain('clean')
  repo.git('merge', '--abort')
  expect(() => repo.git('rebase', 'side')).toThrow()
  expect(await ok('status')).toMatchObject({ inProgress: 'rebase', branch: null, detached: true })
})

test('an unborn branch is empty, not an error', async () => {
  const { repo, ok, call } = await world({ files: null })
  repo.write({ 'a[1].txt': 'x\n', 'b.txt': 'x\n' })
  for (const rev of ['', 'HEAD']) expect((await ok('log', { rev })).commits).toEqual([])
  expect((await ok('status')).text).toContain('On branch main (no commits yet)')
  expect((await ok('branch')).branches).toEqual([])
  expect((await ok('stage', { paths: ['*.txt'] })).total).toBe(2)
  expect((await ok('unstage', { paths: ['b.txt'] })).paths).toEqual(['b.txt'])
  expect((await call('stash', { action: 'push' })).error).toContain('no commit yet')
  expect(await ok('commit', { message: 'Root' })).toMatchObject({ hash: repo.git('rev-parse', 'HEAD'), insertions: 1 })
})

test('log gives bare hashes, odd messages intact, and exact paging', async () => {
  const { repo, ok } = await world({ config: { logMaxCommits: 3 } })
  repo.commit('')
  repo.git('-c', 'user.email=', 'commit', '--allow-empty', '--message=a\x1fb\x1e\n\nbody\x1f\n\nmore')
  const log = await ok('log')
  expect(log.truncated).toBe(false)
  expect(log.commits.map(({ hash }) => hash)).toEqual(repo.git('rev-list', 'HEAD').split('\n'))
  expect(log.commits).toMatchObject([
    { subject: 'a\x1fb\x1e', body: 'body\x1f\n\nmore', authorEmail: '', date: '2024-01-02T03:04:05+01:00' },
    { subject: '', body: '' },
    { subject: 'First' },
  ])
  expect((await ok('show', { rev: 'HEAD~1' })).subject).toBe('')
  expect(await ok('log', { maxCount: -5 })).toMatchObject({ truncated: true, commits: [log.commits[0]] })
  expect(await ok('log', { skip: 2, maxCount: 1e12 })).toMatchObject({ truncated: false, commits: [log.commits[2]] })
})

test('branch gives plain names, flags a gone upstream and leaves out origin/HEAD', async () => {
  const { repo, withRemote, ok } = await world()
  withRemote()
  repo.git('remote', 'set-head', 'origin', 'main')
  repo.git('checkout', '-b', 'gone')
  repo.git('push', '-u', 'origin', 'gone')
  repo.git('push', 'origin', ':gone')
  expect((await ok('status')).text).toContain('[origin/gone: gone]')
  repo.git('checkout', 'main')
  repo.commit('Second')
  repo.git('tag', 'main')
  expect((await ok('branch', { all: true })).branches).toEqual([
    { name: 'gone', current: false, upstream: 'origin/gone', upstreamGone: true },
    { name: 'main', current: true, upstream: 'origin/main', ahead: 1, behind: 0 },
    { name: 'origin/main', current: false, remote: true },
  ])
  expect(await ok('status')).toMatchObject({ branch: 'main', ahead: 1, behind: 0 })
  repo.git('checkout', '--detach')
  expect((await ok('branch', { pattern: 'g*' })).branches).toHaveLength(1)
  expect(await ok('branch')).toMatchObject({ detached: true, total: 2 })
})

test('remote lists odd URLs, and masks passwords', async () => {
  const { repo, ok } = await world()
  repo.git('remote', 'add', 'partial', '/srv/my repo (fetch)')
  repo.git('config', 'remote.partial.partialCloneFilter', 'blob:none')
  repo.git('remote', 'add', 'secret', 'https://ada:hunter2@example.com/a.git')
  repo.git('remote', 'set-url', '--push', 'secret', 'https://ada:hunter3@example.com/b.git')
  const listed = await ok('remote')
  expect(listed.remotes).toEqual([
    { name: 'partial', url: '/srv/my repo (fetch)' },
    { name: 'secret', url: 'https://ada:***@example.com/a.git', pushUrl: 'https://ada:***@example.com/b.git' },
  ])
  expect(listed.text).not.toContain('hunter')
})

test('blame agrees with git, for a range, a revision and uncommitted lines', async () => {
  const { repo, ok, call } = await world({ files: { '-a [1].txt': 'one\r\n\ttwo\r\n', empty: '' } })
  const path = '-a [1].txt'
  const [first, second] = [repo.git('rev-parse', 'HEAD'), repo.commit('Second', { [path]: 'one\r\n\ttwo\r\n3\r\n' })]
  repo.write({ [path]: 'one\r\n\ttwo\r\n3\r\n4' })
  repo.git('config', 'blame.ignoreRevsFile', '.not-in-this-repository')
  const blame = await ok('blame', { path, startLine: 2, endLine: 99 })
  expect(blame.lines).toEqual([
    { line: 2, hash: first, text: '\ttwo' },
    { line: 3, hash: second, text: '3' },
    { line: 4, hash: '0'.repeat(40), text: '4' },
  ])
  expect(blame.commits[1]).toMatchObject({ authorEmail: 'ada@example.com', date: '2024-01-02T03:04:05+01:00' })
  expect(blame.text).toContain('Not committed yet\n 4\t4')
  expect((await ok('blame', { path, rev: 'HEAD~1' })).totalLines).toBe(2)
  expect((await ok('blame', { path: 'empty' })).text).toBe('empty is empty.')
  expect((await call('blame', { path: 'missing' })).code).toBe('GIT_UNKNOWN_PATH')
  expect((await call('blame', { path, startLine: 9 })).error).toContain('has only 4 lines')
})

test('a submodule is one entry, and staging a dirty one reports that nothing was staged', async () => {
  const { repo, at, ok } = await world()
  const inner = TestRepository.create(at('repo/lib'))
  inner.commit('Inner', { 'x.txt': '1\n' })
  repo.git('submodule', 'add', './lib', 'lib')
  repo.git('submodule', 'absorbgitdirs')
  repo.commit('Add lib')
  inner.write({ 'x.txt': '2\n' })
  expect((await ok('status')).text).toContain('modified lib (submodule)')
  expect((await ok('stage', { paths: ['lib'] })).text).toContain('Nothing was staged')
  await ok('stage', { repoDir: 'lib', all: true })
  await ok('commit', { repoDir: 'lib', message: 'Change' })
  repo.git('config', 'diff.submodule', 'log')
  expect((await ok('diff', { patch: true })).text).toContain(`+Subproject commit ${inner.git('rev-parse', 'HEAD')}`)
})
