import { chmodSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { IS_WINDOWS } from '../../harness/platform.ts'
import { numbered, startConflict, world } from './world.ts'

const brief = ({ files }) => files.map((file) => `${file.status} ${file.path} +${file.insertions} -${file.deletions}`)

test.skipIf(IS_WINDOWS)(
  'diff and show give each kind of change, with patches that apply one by one (not on Windows: modes)',
  async () => {
    const files = { 'gone.txt': 'g\n', 'src/old.ts': numbered(20), 'edit.txt': '-- a\nb', link: 'text\n', run: 'x\n' }
    const { repo, at, ok } = await world({ files })
    repo.git('rm', 'gone.txt', 'link')
    repo.git('mv', 'src/old.ts', 'src/new.ts')
    repo.write({ 'src/new.ts': numbered(21), 'edit.txt': '++ a\ndiff --git a b\r\n', 'new.txt': 'n\n', empty: '' })
    symlinkSync('edit.txt', at('repo/link'))
    chmodSync(at('repo/run'), 0o755)
    repo.git('add', '--all')
    const staged = await ok('diff', { cached: true, patch: true })
    repo.commit('Second')
    const shown = await ok('show', { patch: true })

    expect(brief(shown)).toEqual([
      'modified edit.txt +2 -2',
      'added empty +0 -0',
      'deleted gone.txt +0 -1',
      'modified link +1 -1',
      'added new.txt +1 -0',
      'modified run +0 -0',
      'renamed src/new.ts +1 -0',
    ])
    expect(shown).toMatchObject({ totalFiles: 7, totalInsertions: 5, totalDeletions: 4, truncated: false })
    expect(shown.files[3]).toMatchObject({ oldMode: '100644', newMode: '120000' })
    expect(shown.files[6].oldPath).toBe('src/old.ts')
    expect(staged.files).toEqual(shown.files)
    expect(shown.text).toContain(repo.git('diff', 'HEAD~1', 'HEAD'))
    expect((await ok('show')).text).toContain('renamed src/old.ts -> src/new.ts +1 -0\n')

    repo.git('checkout', '--detach', 'HEAD~1')
    for (const { patch } of shown.files) repo.feed(patch, 'apply', '--index')
    expect(repo.git('write-tree')).toBe(repo.git('rev-parse', 'main^{tree}'))
  },
)

test('diff names its base, and takes ranges and context', async () => {
  const { repo, ok } = await world({ files: { 'a.txt': numbered(9) }, config: { diffContextLines: 1 } })
  repo.commit('Second', { 'a.txt': numbered(10) })
  expect(await ok('diff')).toMatchObject({ base: 'worktree', files: [] })
  expect((await ok('diff', { cached: true })).base).toBe('index')
  expect(await ok('diff', { cached: true, rev: 'HEAD~1' })).toMatchObject({ base: 'HEAD~1', totalInsertions: 1 })
  expect((await ok('diff', { rev: 'HEAD~1...HEAD', patch: true })).text).toContain('@@ -9 +9,2 @@')
  expect((await ok('diff', { rev: 'HEAD~1', patch: true, contextLines: 0 })).text).toContain('@@ -9,0 +10 @@')
})

test('flags binary files', async () => {
  const { repo, ok } = await world({ files: { 'logo.png': '\0one' } })
  repo.write({ 'logo.png': '\0two' })
  const diff = await ok('diff')
  expect(diff.files).toEqual([{ path: 'logo.png', status: 'modified', insertions: 0, deletions: 0, binary: true }])
  expect(diff.text).toContain('logo.png (binary)')
  expect((await ok('show', { path: 'logo.png' })).file).toEqual({ path: 'logo.png', bytes: 4, binary: true })
  expect((await ok('blame', { path: 'logo.png' })).binary).toBe(true)
})

test('a file in conflict is listed once, as unmerged, with its patch', async () => {
  const setting = await world()
  startConflict(setting)
  const diff = await setting.ok('diff', { patch: true })
  expect(brief(diff)).toEqual(['unmerged a.txt +4 -0'])
  expect(diff.text).toMatch(/merge is in progress[^]*unmerged a.txt[^]*\+<<<<<<< HEAD/)
  expect(brief(await setting.ok('diff', { cached: true }))).toEqual(['unmerged a.txt +0 -0'])
})

test('show peels a tag, gives a merge against its first parent, and refuses a range', async () => {
  const { repo, branch, ok, call } = await world()
  branch('side', { 'b.txt': 'b\n' })
  repo.commit('Main', { 'c.txt': 'c\n' })
  repo.git('merge', 'side')
  repo.git('tag', '--message=Release', 'v1')
  const shown = await ok('show', { rev: 'v1', patch: true })
  expect(shown).toMatchObject({ hash: repo.git('rev-parse', 'HEAD'), subject: "Merge branch 'side'" })
  expect(shown.files).toMatchObject([{ path: 'b.txt', patch: expect.stringContaining('+b\n') }])
  expect(await ok('show', { path: 'a.txt', patch: true })).toMatchObject({ hash: shown.hash, files: [] })
  for (const rev of ['HEAD~2..HEAD', 'side...main', 'HEAD^@', 'HEAD^!', '^HEAD', 'HEAD^{tree}', 'nope'])
    expect((await call('show', { rev })).error, rev).toBeDefined()
})

test('show gives a file as it was at a revision', async () => {
  const { repo, at, ok, call } = await world({ files: { 'src/a b.txt': '\uFEFFone\r\ntwo', empty: '' } })
  rmSync(at('repo/src'), { recursive: true })
  repo.commit('Second', { 'b.txt': 'b\n' })
  repo.commit('Third')
  const file = { path: 'src/a b.txt', content: '\uFEFFone\r\ntwo', totalLines: 2, bytes: 11 }
  expect(await ok('show', { rev: 'HEAD~2', path: file.path })).toMatchObject({ subject: 'First', file })
  expect((await ok('show', { rev: 'HEAD~2:src/a b.txt' })).file).toEqual(file)
  expect((await ok('show', { rev: ':/First', path: file.path })).file).toEqual(file)
  expect((await ok('show', { path: 'empty' })).file).toMatchObject({ content: '', totalLines: 0 })
  expect((await ok('show', { rev: 'HEAD~2', path: 'src' })).text).toContain('a b.txt')
  for (const rev of ['HEAD', 'HEAD~1'])
    expect((await call('show', { rev, path: file.path })).error).toContain(`does not exist at ${rev}`)
  expect((await call('show', { rev: 'nope', path: 'b.txt' })).code).toBe('GIT_UNKNOWN_REVISION')
})

test("gives the host's diff card, without context", async () => {
  const { repo, pipeline, call } = await world({ files: { 'a.txt': 'keep\none\n' } })
  repo.commit('Second', { 'a.txt': 'keep\ntwo', 'b.txt': 'new\n' })
  const cardOf = async (args) =>
    pipeline.ctx.tools.get('git_show').presentResult(args, { isError: false, ...(await call('show', args)) })
  expect(await cardOf({ patch: true })).toEqual({
    card: 'diff',
    title: '2 files, +2 -1',
    diffs: [
      { path: 'a.txt', oldText: 'one\n', newText: 'two\n' },
      { path: 'b.txt', oldText: null, newText: 'new\n' },
    ],
  })
  expect(await cardOf({})).toBeUndefined()
})

test('there is a card only when its lines are the whole change', async () => {
  const { repo, pipeline, call } = await world({ files: { 'a.txt': numbered(9) } })
  const hasCard = async (args) => {
    const result = await call('show', { patch: true, ...args })
    const card = pipeline.ctx.tools
      .get('git_show')
      .presentResult({ patch: true, ...args }, { isError: false, ...result })
    expect(result.meta.diffs.length > 0).toBe(card !== undefined)
    return card !== undefined
  }
  expect([await hasCard(), await hasCard({ offset: 7 })]).toEqual([true, false])
  const changes = {
    rename: () => repo.git('mv', 'a.txt', 'b.txt'),
    binary: () => repo.write({ 'logo.png': '\0' }),
    empty: () => repo.write({ empty: '' }),
    long: () => repo.write({ 'long.txt': numbered(20_000) }),
    mode: () => [repo.git('config', 'core.fileMode', 'false'), repo.git('update-index', '--chmod=+x', 'b.txt')],
  }
  for (const [name, change] of Object.entries(changes)) {
    change()
    repo.commit(name, { 'notes.txt': `${name}\n` })
    expect(await hasCard(), name).toBe(false)
  }
})

test('a path that git overlooks is not called unchanged', async () => {
  const { repo, call } = await world({ files: { 'a.txt': 'one\n', 'lib/b.txt': 'b\n' } })
  repo.git('update-index', '--assume-unchanged', 'a.txt')
  repo.write({ 'a.txt': 'mine\n', 'lib/b.txt': 'mine\n' })
  symlinkSync('lib', join(repo.path, 'link'), 'junction')
  for (const tool of ['status', 'diff']) {
    expect((await call(tool, { path: 'a.txt' })).code).toBe('GIT_HIDDEN_EDITS')
    expect((await call(tool, { path: 'lib/typo.txt' })).code).toBe('GIT_UNKNOWN_PATH')
    expect((await call(tool, { path: 'link/b.txt' })).error).toContain('Use its real path')
  }
  expect((await call('stage', { paths: ['a.txt'] })).code).toBe('GIT_HIDDEN_EDITS')
})
