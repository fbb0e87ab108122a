import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { TestRepository } from '@dsh-kit/runtime/testing'
import { describe, expect, test } from 'vitest'
import { startConflict, world } from './world.ts'

const IGNORING = { 'a.txt': 'one\n', '.gitignore': 'secret*\n' }

describe.each([
  ['an ignored file', 'secret', 'secret'],
  ['an ignored file where a folder comes', 'secret', 'secret/theirs'],
  ['an ignored folder where a file comes', 'secret/mine', 'secret'],
  ['an ignored file in a folder that a file replaces', 'cache/secret', 'cache'],
])('%s survives', (_title, mine, theirs) => {
  test('checkout, merge and pull, fast-forward or not', async () => {
    const { repo, withRemote, call } = await world({ files: IGNORING, config: { destructivePolicy: 'allow' } })
    const { other } = withRemote()
    other.commit('Track it', { [theirs]: 'theirs\n' })
    other.git('push')
    repo.git('fetch')
    const calls = [
      ['checkout', { branch: 'origin/main' }],
      ['checkout', { branch: 'new', create: true, start: 'origin/main' }],
      ['merge', { branch: 'origin/main' }],
      ['pull', { ffOnly: false }],
      ['pull', { rebase: true }],
    ]
    for (const diverge of [() => {}, () => repo.git('commit', '--allow-empty', '--message=Ours')]) {
      diverge()
      repo.write({ [mine]: 'mine\n' })
      for (const [tool, args] of calls) {
        expect((await call(tool, args)).text, `${tool} ${JSON.stringify(args)}`).toContain('Move them aside')
        expect(repo.read(mine)).toBe('mine\n')
      }
    }
  })

  test('a pull that only fast-forwards', async () => {
    const { repo, withRemote, ok } = await world({ files: IGNORING })
    const { other } = withRemote()
    other.commit('Track it', { [theirs]: 'theirs\n' })
    other.git('push')
    repo.write({ [mine]: 'mine\n' })
    expect((await ok('pull')).reason).toBe('local-changes')
    expect(repo.read(mine)).toBe('mine\n')
  })

  test('a stash pop', async () => {
    const { repo, ok } = await world({ files: IGNORING })
    repo.write({ [theirs]: 'stashed\n' })
    repo.git('add', '--force', theirs)
    repo.git('stash')
    repo.write({ [mine]: 'mine\n' })
    expect(await ok('stash', { action: 'pop' })).toMatchObject({ applied: false, reason: 'local-changes' })
    expect(repo.read(mine)).toBe('mine\n')
  })
})

test('an ignored file survives the first pull into an unborn branch', async () => {
  const { repo, at, ok } = await world({ files: null })
  TestRepository.create(at('source')).commit('First', { secret: 'theirs\n' })
  repo.write({ secret: 'mine\n', '.git/info/exclude': 'secret\n' })
  const args = { remote: at('source'), branch: 'main' }
  expect((await ok('pull', args)).reason).toBe('local-changes')
  rmSync(at('repo/secret'))
  expect((await ok('pull', args)).pulled).toBe(true)
})

test('a merge goes ahead when it would not touch the ignored file', async () => {
  const { repo, branch, ok } = await world({ files: { ...IGNORING, secret: 'old\n' } })
  branch('side', { 'b.txt': 'b\n' })
  repo.git('rm', 'secret')
  repo.commit('Stop tracking it')
  repo.write({ secret: 'mine\n' })
  expect((await ok('merge', { branch: 'side' })).merged).toBe(true)
  expect(repo.read('secret')).toBe('mine\n')
})

test.each([
  ['a folder where a file was', 'a.txt', 'a.txt/work'],
  ['a file where a folder was', 'src', 'src'],
])('a stash does not destroy %s', async (_title, removed, mine) => {
  const { repo, at, call } = await world({ files: { 'a.txt': '1\n', 'src/b.txt': '1\n' } })
  rmSync(at('repo', removed), { recursive: true })
  repo.write({ [mine]: 'mine\n' })
  expect((await call('stash', { action: 'push' })).error).toContain(mine)
  repo.git('add', '--update')
  expect((await call('stash', { action: 'push' })).error).toContain(mine)
  expect(repo.read(mine)).toBe('mine\n')
})

test('checkout and stash leave an open merge alone', async () => {
  const setting = await world()
  const { repo, call } = setting
  startConflict(setting)
  repo.write({ 'a.txt': 'resolved\n' })
  repo.git('add', '.')
  expect((await call('checkout', { branch: 'new', create: true })).code).toBe('GIT_IN_PROGRESS')
  expect((await call('stash', { action: 'push' })).code).toBe('GIT_IN_PROGRESS')
  expect(repo.git('rev-parse', 'MERGE_HEAD')).toBe(repo.git('rev-parse', 'side'))
})

test('a worktree with ignored files, hidden untracked ones or stray commits is not removed', async () => {
  const { repo, at, call } = await world({ files: IGNORING })
  repo.git('worktree', 'add', '--detach', at('tree'))
  repo.git('config', 'status.showUntrackedFiles', 'no')
  const tree = new TestRepository(at('tree'))
  const refusal = async () => (await call('worktree', { action: 'remove', path: tree.path })).error
  for (const name of ['secret', 'notes.txt']) {
    tree.write({ [name]: 'mine\n' })
    expect(await refusal()).toContain(name)
    rmSync(at('tree', name))
  }
  tree.write({ 'a.txt': 'edit\n' })
  expect(await refusal()).toContain('Commit or stash')
  expect(tree.commit('Stray')).toBe(/commit (\w+)/.exec(await refusal())[1])
})

test('a fetch keeps tags that are not pushed, whatever the config says', async () => {
  const { repo, withRemote, ok } = await world()
  withRemote()
  repo.git('tag', 'mine')
  for (const key of ['fetch.prune', 'fetch.pruneTags']) repo.git('config', key, 'true')
  await ok('fetch', { prune: true, tags: true })
  await ok('pull')
  expect(repo.git('tag')).toBe('mine')
})

test('edits that are marked assume-unchanged survive a stash, a merge and the removal of their worktree', async () => {
  const { repo, at, branch, call } = await world({ files: { 'a.txt': '1\n', 'local.ini': '1\n' } })
  branch('side', { 'local.ini': 'theirs\n' })
  repo.commit('Ours')
  repo.git('worktree', 'add', at('tree'))
  const tree = new TestRepository(at('tree'))
  tree.git('update-index', '--assume-unchanged', 'local.ini', 'a.txt')
  tree.write({ 'local.ini': 'mine\n' })
  const calls = [
    ['stash', { repoDir: tree.path, action: 'push' }],
    ['merge', { repoDir: tree.path, branch: 'side' }],
    ['worktree', { action: 'remove', path: tree.path }],
  ]
  for (const [tool, args] of calls) expect((await call(tool, args)).text, tool).toContain(': local.ini.')
  expect(tree.read('local.ini')).toBe('mine\n')
})

test('a staged version that the file no longer has comes back after an unstage', async () => {
  const { repo, ok } = await world()
  repo.write({ 'a.txt': 'staged' })
  repo.git('add', '.')
  repo.write({ 'a.txt': 'later' })
  expect((await ok('unstage', { all: true })).text).toContain('git_undo')
  await ok('undo')
  expect([repo.git('show', ':a.txt'), repo.read('a.txt')]).toEqual(['staged', 'later'])
})

test.each(['ours', 'theirs'])('an ignored file survives in a folder that %s renamed', async (renamer) => {
  const { repo, ok } = await world({ files: { ...IGNORING, 'src/old/b.txt': 'b\n' } })
  const rename = () => [repo.git('mv', 'src/old', 'new'), repo.commit('Rename')]
  const add = () => repo.commit('Add', { 'src/old/deep/secret': 'tracked\n' })
  const [theirs, ours] = renamer === 'ours' ? [add, rename] : [rename, add]
  repo.git('checkout', '-b', 'side')
  theirs()
  repo.git('checkout', 'main')
  ours()
  repo.write({ 'new/deep/secret': 'mine\n' })
  for (const [tool, args] of [
    ['merge', { branch: 'side' }],
    ['cherry_pick', { rev: 'side' }],
  ])
    expect((await ok(tool, args)).text, tool).toContain('new/deep/secret. Move them aside')
  expect(repo.read('new/deep/secret')).toBe('mine\n')
})

test.runIf(process.platform === 'linux')(
  'a name that is not UTF-8 is guarded and restored (only Linux has such names)',
  async () => {
    const { repo, at, ok } = await world({ files: IGNORING })
    const file = Buffer.concat([Buffer.from(at('repo/secret')), Buffer.from([0xd6, 0xd0, 0xce])])
    repo.git('checkout', '-b', 'side')
    writeFileSync(file, 'theirs\n')
    repo.git('add', '--force', '.')
    repo.commit('Track it')
    rmSync(file)
    await ok('restore', { paths: ['secret*'] })
    expect(readFileSync(file, 'utf8')).toBe('theirs\n')
    repo.git('checkout', 'main')
    repo.commit('Ours')
    writeFileSync(file, 'mine\n')
    for (const [tool, args] of [
      ['merge', { branch: 'side' }],
      ['cherry_pick', { rev: 'side' }],
    ])
      expect((await ok(tool, args)).reason, tool).toBe('local-changes')
    expect(readFileSync(file, 'utf8')).toBe('mine\n')
  },
)

test('refspecs that point at local tags and branches neither prune nor overwrite them', async () => {
  const { repo, withRemote, branch, ok } = await world()
  const { other } = withRemote()
  repo.git('push', 'origin', 'main:gone', 'main:refs/tags/moved')
  other.git('push', 'origin', ':gone', 'main:refs/tags/theirs')
  const mine = branch('work')
  for (const name of ['mine', 'moved']) repo.git('tag', name, mine)
  for (const refspec of ['+refs/tags/*:refs/tags/*', '+refs/heads/w*:refs/heads/w*'])
    repo.git('config', '--add', 'remote.origin.fetch', refspec)
  expect((await ok('fetch', { prune: true })).text).toContain('kept as they are')
  repo.git('config', 'fetch.prune', 'true')
  await ok('fetch', { remote: 'origin' })
  const pushed = other.commit('Theirs')
  other.git('push')
  expect((await ok('pull')).pulled).toBe(true)
  expect(repo.git('rev-parse', 'mine', 'moved', 'work', 'HEAD', 'origin/main').split('\n')).toEqual([
    mine,
    mine,
    mine,
    pushed,
    pushed,
  ])
  expect([repo.git('tag'), repo.git('branch', '--remotes')]).toEqual(['mine\nmoved\ntheirs', '  origin/main'])
})
