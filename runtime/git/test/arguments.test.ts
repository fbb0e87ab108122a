import { existsSync, rmSync, symlinkSync } from 'node:fs'
import { TestRepository } from '@dsh-kit/runtime/testing'
import { expect, test, vi } from 'vitest'
import { IS_WINDOWS } from '../../harness/platform.ts'
import { world } from './world.ts'

const PAGES = { 'app/[id].tsx': '1\n', 'app/i.tsx': '1\n', 'app/d.tsx': '1\n' }
const edited = (files) => Object.fromEntries(Object.keys(files).map((name) => [name, '2\n']))
const pathsOf = (entries) => entries.map(({ path }) => path)

test('checkout never takes a name for a file or an option', async () => {
  const { repo, call } = await world()
  repo.write({ 'a.txt': 'edit\n' })
  const calls = [
    ...['.', 'a.txt', '-f', '--', '*', ':/', '', ' -f'].map((branch) => ({ branch })),
    { branch: 'new', create: true, start: '-f' },
    { branch: 'new', create: true, start: 'a.txt' },
    { branch: '-f', create: true },
  ]
  for (const args of calls) {
    expect((await call('checkout', args)).error, JSON.stringify(args)).toBeDefined()
    expect(repo.read('a.txt')).toBe('edit\n')
  }
})

test('no value becomes an option or a refspec', async () => {
  const { repo, call, withRemote } = await world({ config: { destructivePolicy: 'allow' } })
  const { origin } = withRemote()
  repo.git('branch', 'keep')
  const refs = () => [repo.git('for-each-ref'), origin.git('for-each-ref')]
  const before = refs()
  const option = '--output=a.txt'
  const calls = [
    ...['diff', 'log', 'show'].map((tool) => [tool, { rev: option }]),
    ['blame', { path: 'a.txt', rev: option }],
    ['merge', { branch: '--abort' }],
    ['stash', { action: 'pop', stash: '--index' }],
    ['tag', { action: 'create', name: '-d' }],
    ['tag', { action: 'create', name: 'HEAD' }],
    ['tag', { action: 'create', name: 'v1', rev: '-f' }],
    ['worktree', { action: 'add', path: 'tree', branch: '-Bkeep' }],
    ...['fetch', 'pull', 'push'].flatMap((tool) =>
      ['--upload-pack=touch ran', '--mirror', '+main:keep', 'ext::true'].map((remote) => [tool, { remote }]),
    ),
    ...['pull', 'push'].flatMap((tool) =>
      ['+main:keep', ':main', '+main', 'refs/heads/*', '^main', '--force'].map((branch) => [tool, { branch }]),
    ),
    ['push', { tag: 'v1:refs/heads/main' }],
    ['diff', { contextLines: -1, patch: true }],
    ['log', { rev: 'a\0b' }],
    ['stash', { action: 'push', message: 'x'.repeat(200_000) }],
  ]
  for (const [tool, args] of calls)
    expect((await call(tool, args)).code, `${tool} ${JSON.stringify(args).slice(0, 80)}`).toBe('INVALID_ARGS')
  expect(refs()).toEqual(before)
  expect(repo.git('status', '--porcelain')).toBe('')
})

test('messages and patterns that look like options stay text', async () => {
  const { repo, ok } = await world()
  repo.write({ 'a.txt': 'edit\n' })
  await ok('stash', { action: 'push', message: '--all' })
  await ok('commit', { message: '--amend', allowEmpty: true })
  expect(repo.git('stash', 'list')).toContain('On main: --all')
  expect(repo.git('log', '--format=%s')).toBe('--amend\nFirst')
  expect((await ok('branch', { pattern: '-D' })).branches).toEqual([])
  expect((await ok('tag', { action: 'list', name: '-d' })).tags).toEqual([])
})

test('a path that names a file is literal, on disk or deleted', async () => {
  const { repo, ok } = await world({ files: PAGES })
  const path = 'app/[id].tsx'
  repo.write(edited(PAGES))
  for (const prepare of [() => {}, () => rmSync(`${repo.path}/${path}`)]) {
    prepare()
    expect(pathsOf((await ok('diff', { path })).files)).toEqual([path])
    expect(pathsOf((await ok('status', { path })).unstaged)).toEqual([path])
    expect((await ok('stage', { paths: [path] })).paths).toEqual([path])
    expect(repo.git('diff', '--cached', '--name-only')).toBe(path)
    repo.git('add', '--all')
    expect((await ok('unstage', { paths: [path] })).paths).toEqual([path])
    expect(repo.git('diff', '--cached', '--name-only')).toBe('app/d.tsx\napp/i.tsx')
    expect((await ok('diff', { path, cached: true })).files).toEqual([])
    repo.git('reset')
  }
  repo.commit('Delete')
  repo.commit('Only i', { 'app/i.tsx': '3\n' })
  expect((await ok('log', { path })).commits.map(({ subject }) => subject)).toEqual(['Delete', 'First'])
  expect(pathsOf((await ok('show', { rev: 'HEAD~1', path, patch: true })).files)).toEqual([path])
})

test('a pattern that names no file is a glob', async () => {
  const files = { 'a.ts': '1\n', 'src/b.ts': '1\n', 'src/deep/c.ts': '1\n', 'd.md': '1\n' }
  const { repo, ok } = await world({ files })
  repo.write(edited(files))
  expect(pathsOf((await ok('diff', { path: '*.ts' })).files)).toEqual(['a.ts', 'src/b.ts', 'src/deep/c.ts'])
  expect((await ok('stage', { paths: ['src/**/*.ts'] })).paths).toEqual(['src/b.ts', 'src/deep/c.ts'])
  expect((await ok('log', { path: '*.md' })).commits).toHaveLength(1)
  expect(pathsOf((await ok('show', { path: '*.md' })).files)).toEqual(['d.md'])
})

test.skipIf(IS_WINDOWS)(
  'pathspec magic is a file name, and paths stay in the repository (not on Windows: a colon in a name)',
  async () => {
    const { repo, ok, call } = await world()
    repo.write({ ':colon': 'x', 'b.txt': 'x' })
    for (const path of [':!nothing', ':(exclude)x*', ':/', '', '../elsewhere'])
      expect((await call('stage', { paths: [path] })).error, path).toBeDefined()
    expect((await ok('stage', { paths: [':colon'] })).paths).toEqual([':colon'])
  },
)

test('a revision wins over a file of the same name', async () => {
  const { ok } = await world({ files: { main: 'x\n', HEAD: 'x\n' } })
  expect((await ok('log', { rev: 'main' })).commits).toHaveLength(1)
  expect((await ok('show', { rev: 'main' })).subject).toBe('First')
  expect((await ok('diff', { rev: 'main' })).files).toEqual([])
})

test("finds the repository from the agent's workspace, a subfolder, a link, a bare clone or workDir", async () => {
  const { repo, at, ok, call } = await world({ files: { 'src/a.txt': 'x\n' } })
  const second = TestRepository.create(at('second'))
  second.commit('Second')
  repo.git('clone', '--bare', '.', at('bare.git'))
  symlinkSync(repo.path, at('link'), 'junction')
  vi.stubEnv('GIT_DIR', at('second/.git'))
  vi.stubEnv('GIT_INDEX_FILE', at('second/.git/index'))
  for (const repoDir of ['', 'src', 'src/a.txt', '.git/refs', at('link/src')]) {
    expect(await ok('log', { repoDir })).toMatchObject({ repoDir: repo.path, commits: [{ subject: 'First' }] })
  }
  expect((await ok('status')).isClean).toBe(true)
  expect((await ok('show', { path: at('link/src/a.txt') })).file.content).toBe('x\n')
  expect((await ok('log', { repoDir: '../bare.git' })).repoDir).toBe(at('bare.git'))
  expect((await call('status', { repoDir: '../bare.git' })).error).toContain('bare')
  expect((await ok('log', {}, { workspace: second.path })).repoDir).toBe(second.path)
  expect((await call('status', { repoDir: 'typo' })).error).toContain('does not exist')
  expect((await call('status', { repoDir: '..' })).code).toBe('NOT_A_REPOSITORY')
  expect(existsSync(at('repo/typo'))).toBe(false)

  const configured = await world({ config: { workDir: second.path } })
  expect((await configured.ok('log')).repoDir).toBe(second.path)
})

test('in a subfolder, paths work from the root and from the subfolder', async () => {
  const files = { 'top.ts': '1\n', 'pkg/a.ts': '1\n', 'pkg/b.ts': '1\n', 'pkg/c.ts': '1\n' }
  const { repo, ok, call } = await world({ files, workspace: 'repo/pkg' })
  repo.write(edited(files))
  expect((await ok('stage', { paths: ['pkg/a.ts', 'b.ts'] })).paths).toEqual(['pkg/a.ts', 'pkg/b.ts'])
  for (const path of ['.', '*.ts']) expect(pathsOf((await ok('diff', { path })).files)).toEqual(['pkg/c.ts'])
  expect(pathsOf((await ok('diff', { path: 'top.ts' })).files)).toEqual(['top.ts'])
  repo.write({ 'pkg/top.ts': '' })
  expect((await call('stage', { paths: ['top.ts'] })).error).toContain('./top.ts for the first, or ../top.ts')
  expect((await ok('stage', { paths: ['./top.ts', '../top.ts'] })).total).toBe(2)
})
