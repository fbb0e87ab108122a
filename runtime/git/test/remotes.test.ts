import { existsSync } from 'node:fs'
import { loopbackServer } from '@dsh-kit/runtime/testing'
import { expect, test, vi } from 'vitest'
import { portable, world } from './world.ts'

async function behind(changes, options) {
  const setting = await world(options)
  const { origin, other } = setting.withRemote()
  other.commit('Theirs', changes)
  other.git('push')
  return { ...setting, origin, other }
}

test('pull merges when allowed to, and never rebases by config', async () => {
  const { repo, ok } = await behind({ 'b.txt': 'b\n' })
  const ours = repo.commit('Ours', { 'c.txt': 'c\n' })
  for (const setting of ['pull.rebase true', 'branch.main.rebase true', 'pull.ff only', 'merge.ff only'])
    repo.git('config', ...setting.split(' '))
  expect(await ok('pull')).toMatchObject({ pulled: false, reason: 'not-fast-forward' })
  expect(await ok('pull', { ffOnly: false })).toMatchObject({ pulled: true, upToDate: false })
  expect(repo.git('rev-parse', 'HEAD^1')).toBe(ours)
  expect(await ok('pull')).toMatchObject({ pulled: true, upToDate: true })
})

test('pull rebases only the current branch', async () => {
  const { repo, ok } = await behind({ 'b.txt': 'b\n' }, { config: { rules: { 'pull-rebase': 'allow' } } })
  const ours = repo.commit('Ours', { 'c.txt': 'c\n' })
  repo.git('branch', 'backup')
  repo.git('config', 'rebase.updateRefs', 'true')
  expect((await ok('pull', { rebase: true })).pulled).toBe(true)
  expect(repo.git('log', '--format=%s')).toBe('Ours\nTheirs\nFirst')
  expect(repo.git('rev-parse', 'backup')).toBe(ours)
})

test('pull gives the true reason', async () => {
  const { repo, other, ok } = await behind({ 'a.txt': 'theirs\n' })
  const reason = async (args) => (await ok('pull', args)).reason
  repo.git('config', 'merge.autoStash', 'true')
  repo.write({ 'a.txt': 'ours\n' })
  expect(await reason()).toBe('local-changes')
  expect(await reason({ branch: 'fix-conflict' })).toBe('missing-ref')
  expect(await reason({ remote: 'typo' })).toBe('unreachable')
  repo.commit('Ours')
  expect(await ok('pull', { ffOnly: false })).toMatchObject({ reason: 'conflict', conflicts: ['a.txt'] })
  expect(await reason()).toBe('in-progress')
  repo.git('merge', '--abort')

  repo.git('checkout', '-b', 'topic', 'HEAD~1')
  expect(await reason()).toBe('no-upstream')
  expect((await ok('pull', { branch: 'main' })).pulled).toBe(true)
  expect(repo.read('a.txt')).toBe('theirs\n')
  repo.git('push', '-u', 'origin', 'topic')
  other.git('push', 'origin', ':topic')
  expect(await reason()).toBe('missing-ref')
})

test('push sends one branch, sets its upstream, and ignores config that would force it', async () => {
  const { repo, origin, ok } = await behind({ 'b.txt': 'b\n' })
  const theirs = origin.git('rev-parse', 'main')
  repo.git('config', 'remote.origin.push', '+refs/heads/*:refs/heads/*')
  repo.commit('Ours')
  expect(await ok('push')).toMatchObject({ pushed: false, reason: 'not-fast-forward' })
  expect(await ok('push', { branch: 'main', remote: 'origin' })).toMatchObject({ pushed: false })
  repo.git('checkout', '-b', 'topic')
  expect(await ok('push')).toMatchObject({ pushed: true, upToDate: false, remote: 'origin', ref: 'refs/heads/topic' })
  expect(repo.git('rev-parse', '--abbrev-ref', '@{upstream}')).toBe('origin/topic')
  expect((await ok('push')).upToDate).toBe(true)
  expect((await ok('push', { branch: 'typo' })).reason).toBe('missing-ref')
  expect(origin.git('rev-parse', 'main')).toBe(theirs)
})

test('push forces with a lease, deletes, and names a refusing hook', async () => {
  const { repo, origin, hook, script, ok } = await behind({}, { config: { destructivePolicy: 'allow' } })
  const ours = repo.commit('Ours')
  expect((await ok('push', { force: true })).reason).toBe('stale')
  expect((await ok('fetch')).output).toContain('origin/main')
  expect((await ok('push', { force: true })).pushed).toBe(true)
  expect(origin.git('rev-parse', 'main')).toBe(ours)
  repo.git('tag', 'v1')
  await ok('push', { tag: 'v1' })
  expect(origin.git('tag')).toBe('v1')
  await ok('push', { tag: 'v1', delete: true })
  expect(origin.git('tag')).toBe('')

  repo.commit('More')
  script('origin.git/hooks/pre-receive', 'echo protected; exit 1')
  expect(await ok('push')).toMatchObject({ reason: 'rejected', message: expect.stringContaining('protected') })
  hook('pre-push', 'exit 1')
  expect((await ok('push')).text).toContain('pre-push hook')
})

test('credential helpers answer, nothing prompts, and errors hide the password', async () => {
  const offered = new Set()
  await using server = await loopbackServer((request, response) => {
    offered.add(atob(request.headers.authorization?.slice(6) ?? ''))
    response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end()
  })
  const { repo, at, script, ok, call } = await world()
  const askPass = script('ask-pass', `touch ${portable(at('prompted'))}`)
  vi.stubEnv('GIT_ASKPASS', askPass)
  vi.stubEnv('SSH_ASKPASS', askPass)
  repo.git('config', 'core.askPass', askPass)
  repo.git('config', 'http.proxy', '')
  repo.git('remote', 'add', 'origin', `${server.url}/a.git`)
  expect((await call('fetch')).code).toBe('GIT_AUTH')
  expect((await ok('pull')).reason).toBe('auth')
  expect((await ok('push')).reason).toBe('auth')
  expect(existsSync(at('prompted'))).toBe(false)

  repo.git('config', 'credential.helper', script('helper', 'echo username=ada; echo password=helped'))
  await call('fetch')
  expect(offered).toContain('ada:helped')
  const remote = `http://ada:hunter2@${server.host}/a.git`
  for (const [tool, args] of [['fetch'], ['pull'], ['push'], ['push', { force: true }]])
    expect(JSON.stringify(await call(tool, { remote, ...args }))).not.toContain('hunter2')
})

test('a stalled remote meets the deadline', async () => {
  await using server = await loopbackServer(() => {})
  const { repo, call } = await world({ config: { timeoutMs: 300 } })
  repo.git('config', 'http.proxy', '')
  expect((await call('fetch', { remote: `${server.url}/a.git` })).code).toBe('GIT_TIMEOUT')
})
