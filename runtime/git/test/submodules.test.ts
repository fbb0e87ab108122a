import { TestRepository } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import { startConflict, world } from './world.ts'

async function withSubmodule() {
  const setting = await world()
  const { repo, at } = setting
  const lib = TestRepository.create(at('repo/lib'))
  lib.commit('Inner', { 'x.txt': '1\n', 'y.txt': '1\n', '.gitignore': 'secret\n' })
  repo.git('submodule', 'add', './lib', 'lib')
  repo.git('submodule', 'absorbgitdirs')
  repo.commit('Add lib')
  repo.git('config', 'submodule.recurse', 'true')
  return { ...setting, lib }
}

test('under submodule.recurse, a checkout moves a submodule only where nothing is lost', async () => {
  const { repo, lib, ok } = await withSubmodule()
  repo.git('branch', 'old')
  lib.commit('Newer', { 'x.txt': '2\n' })
  repo.commit('Update lib')
  lib.write({ 'y.txt': 'edit\n' })
  await ok('checkout', { branch: 'old' })
  expect([lib.read('x.txt'), lib.read('y.txt')]).toEqual(['1\n', 'edit\n'])
  lib.write({ 'x.txt': 'edit\n' })
  const [, repoDir, branch] = /left as it is.*repoDir (".*") and branch (\w+)/.exec(
    (await ok('checkout', { branch: 'main' })).text,
  )
  expect(lib.read('x.txt')).toBe('edit\n')
  await ok('stash', { repoDir: 'lib', action: 'push' })
  await ok('checkout', { repoDir: JSON.parse(repoDir), branch })
  expect((await ok('status')).isClean).toBe(true)
})

test('an edit in a submodule survives an aborted merge, a stash and a restore', async () => {
  const setting = await withSubmodule()
  const { repo, lib, ok } = setting
  startConflict(setting)
  lib.write({ 'x.txt': 'edit\n' })
  await ok('merge', { abort: true })
  repo.write({ 'a.txt': 'edit\n' })
  await ok('stash', { action: 'push' })
  await ok('restore', { paths: ['.'], rev: 'HEAD~2' })
  expect(lib.read('x.txt')).toBe('edit\n')
})

test.each(['lib', 'lib/x.txt'])('a submodule with work in it is not replaced by the file %s', async (path) => {
  const { repo, at, lib, call } = await withSubmodule()
  const other = repo.clone(at('other'))
  other.git('rm', 'lib')
  const hash = other.commit('Vendor it', { [path]: 'vendored\n' })
  repo.git('fetch', '--no-recurse-submodules', other.path, 'main:vendored')
  lib.write({ 'x.txt': 'edit\n' })
  const calls = [
    ['checkout', { branch: 'vendored' }],
    ['merge', { branch: hash }],
    ['merge', { branch: hash, ffOnly: true }],
    ['cherry_pick', { rev: hash }],
    ['restore', { paths: ['.'], rev: hash }],
  ]
  for (const [tool, args] of calls) expect((await call(tool, args)).text, tool).toContain('Move them aside')
  expect(lib.read('x.txt')).toBe('edit\n')
})

test('a path inside a submodule names the call that works, and an uninitialised one is refused', async () => {
  const { repo, at, lib, ok, call } = await withSubmodule()
  lib.write({ 'x.txt': 'edit\n' })
  for (const tool of ['status', 'diff', 'log', 'show', 'blame']) {
    const { error } = await call(tool, { path: 'lib/x.txt' })
    const [repoDir, path] = error.match(/"[^"]*"/g).map((text) => JSON.parse(text))
    expect((await ok(tool, { repoDir, path })).text, tool).toMatch(/x\.txt|Inner|edit/)
  }
  for (const tool of ['stage', 'unstage', 'restore'])
    expect((await call(tool, { paths: ['lib/*.txt'] })).code).toBe('GIT_IN_SUBMODULE')

  const clone = repo.clone(at('clone'))
  const calls = [
    ['status', { repoDir: at('clone/lib') }],
    ['commit', { repoDir: at('clone/lib'), message: 'x', allowEmpty: true }],
    ['log', { repoDir: clone.path, path: 'lib/x.txt' }],
  ]
  for (const [tool, args] of calls) expect((await call(tool, args)).error, tool).toContain('not initialised')
})

test("a push still makes the user's check for submodule commits that are not pushed", async () => {
  const { repo, lib, withRemote, ok } = await withSubmodule()
  repo.git('config', '--unset', 'submodule.recurse')
  withRemote()
  lib.git('update-ref', 'refs/remotes/origin/main', 'HEAD')
  lib.commit('Not pushed')
  repo.commit('Update lib')
  repo.git('config', 'push.recurseSubmodules', 'check')
  expect(await ok('push')).toMatchObject({ pushed: false, message: expect.stringContaining('lib') })
})
