import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { TestRepository } from '@dsh-kit/runtime/testing'
import { expect, test, vi } from 'vitest'
import { numbered, portable, world } from './world.ts'

const DISPLAY_SETTINGS = `
[color]\nui = always\ndiff = always\nbranch = always\nstatus = always
[column]\nui = always
[core]\nabbrev = 20\nquotePath = true\npager = false
[diff]\nnoprefix = true\nmnemonicPrefix = true\nexternal = false\nrenames = false\ncontext = 9\nalgorithm = patience
suppressBlankEmpty = true\ninterHunkContext = 50\nrelative = true\norderFile = missing\nsrcPrefix = x/
[diff "upper"]\ntextconv = tr a-z A-Z <
[status]\nshowUntrackedFiles = no\nrenames = false\nshort = true\nshowStash = true\naheadBehind = false
[log]\nshowRoot = false\nshowSignature = true\ndate = relative\ndecorate = full\nfollow = true\nabbrevCommit = true
diffMerges = combined
[format]\npretty = oneline
[i18n]\nlogOutputEncoding = GBK
[branch]\nsort = -refname
[tag]\nsort = refname
[blame]\nshowEmail = true\ncoloring = repeatedLines\nblankBoundary = true
`

test('display settings and the language change no result', async () => {
  const files = { '文件.txt': `\n${numbered(30)}`, 'old.txt': numbered(9, 'old'), '.gitattributes': '* diff=upper\n' }
  const { repo, at, withRemote, call } = await world({ files })
  withRemote()
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', at('key')])
  repo.git('mv', 'old.txt', 'new.txt')
  repo.git('-c', 'gpg.format=ssh', 'commit', `--gpg-sign=${at('key')}`, '--message=改名')
  for (const name of ['v1', 'v2']) for (const kind of ['tag', 'branch']) repo.git(kind, `${kind}-${name}`)
  repo.write({ 'new.txt': 'stashed' })
  repo.git('stash')
  repo.write({ '文件.txt': `\nfirst\n${numbered(30)}last\n`, untracked: '' })
  const calls = [
    ['status'],
    ['diff', { patch: true }],
    ['diff', { rev: 'HEAD~1' }],
    ['log', { path: 'new.txt' }],
    ['show', { patch: true }],
    ['show', { rev: 'HEAD~1', patch: true }],
    ['show', { path: 'new.txt' }],
    ['blame', { path: 'new.txt' }],
    ['branch', { all: true }],
    ['tag', { action: 'list' }],
    ['stash', { action: 'list' }],
    ['commit', { message: 'Nothing is staged' }],
    ['unstage', { all: true }],
    ['pull', { branch: 'missing' }],
    ['merge', { branch: 'branch-v1' }],
  ]
  const results = async () => Promise.all(calls.map(([tool, args]) => call(tool, args)))
  const plain = await results()
  expect(plain.flatMap(({ error }) => error ?? [])).toEqual([])

  writeFileSync(at('global.gitconfig'), DISPLAY_SETTINGS)
  const variables = {
    LANGUAGE: 'zh_CN',
    LC_ALL: 'C.UTF-8',
    GIT_DIFF_OPTS: '-u0',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_TRACE: '1',
  }
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
  expect(await results()).toEqual(plain)
  repo.git('checkout', '.')
  expect((await call('stash', { action: 'push' })).value.pushed).toBe(false)
})

test("the user's system config, identity, signing and hook environment apply", async () => {
  const { repo, at, hook, ok } = await world()
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', at('key')])
  writeFileSync(at('system.gitconfig'), '[core]\nautocrlf = input\n')
  writeFileSync(at('global.gitconfig'), `[gpg]\nformat = ssh\n[user]\nsigningKey = ${portable(at('key'))}\n`)
  const variables = {
    GIT_AUTHOR_NAME: 'Grace',
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: 'commit.gpgSign',
    GIT_CONFIG_VALUE_0: 'true',
    LC_ALL: 'C.UTF-8',
    SERVICE_API_KEY: 'hidden',
  }
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
  hook('pre-commit', 'echo "$LC_ALL:$SERVICE_API_KEY:$(git ls-files "*.txt" | head -1)"')
  repo.write({ 'b.txt': 'crlf\r\n' })
  expect((await ok('stage', { all: true })).text).toBe('Staged 1 file:\nb.txt')
  expect((await ok('commit', { message: 'Signed' })).hookOutput).toBe('C.UTF-8::a.txt')
  expect(repo.git('show', 'HEAD:b.txt')).toBe('crlf')
  expect(repo.git('cat-file', 'commit', 'HEAD')).toMatch(/author Grace[^]*BEGIN SSH SIGNATURE/)
})

test('a missing git program is named', async () => {
  const { call } = await world({ config: { gitPath: '/no/such/git' } })
  expect((await call('status')).error).toContain('The program /no/such/git was not found')
})

test('works with packed refs and SHA-256', async () => {
  const { at, ok } = await world()
  const repo = TestRepository.create(at('sha256'), '--object-format=sha256')
  const there = { workspace: repo.path }
  repo.commit('First', { 'a.txt': 'one\n' })
  repo.git('pack-refs', '--all')
  expect((await ok('merge', { branch: 'main', ffOnly: true }, there)).upToDate).toBe(true)
  expect((await ok('commit', { message: 'x', allowEmpty: true }, there)).hash).toBe(repo.git('rev-parse', 'HEAD'))
  expect((await ok('blame', { path: 'a.txt' }, there)).lines[0].hash).toBe(repo.git('rev-parse', 'HEAD~1'))
})
