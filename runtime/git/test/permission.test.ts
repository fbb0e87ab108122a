import { existsSync } from 'node:fs'
import { OUTSIDE_TMP, Pipeline } from '@dsh-kit/runtime/testing'
import { describe, expect, test, vi } from 'vitest'
import { IS_WINDOWS } from '../../harness/platform.ts'
import { world } from './world.ts'

const COMMIT = { message: 'Second', allowEmpty: true }

const AT_STAKE = {
  'commit-amend': /the commit \w+ "First", which is already part of origin\/main/,
  'pull-rebase': /rewrite any local commits/,
  'push-force': /overwrite refs\/heads\/main on origin/,
  'push-delete': /delete refs\/tags\/v1 on origin/,
  'tag-delete': /the tag v1, which now marks the commit \w+ "First"/,
  'ref-overwrite': /the tag v1, which now marks the commit \w+ "First"/,
  'branch-delete': /the commit \w+ "On side" that nothing else holds/,
  'stash-destroy': /only it has, in a\.txt/,
  'restore-discard': /edits in a\.txt/,
  'worktree-force': /delete the worktree .*tree/,
}

describe.each([
  ['commit-amend', 'commit', { ...COMMIT, amend: true }],
  ['pull-rebase', 'pull', { rebase: true }],
  ['push-force', 'push', { force: true }],
  ['push-delete', 'push', { tag: 'v1', delete: true }],
  ['tag-delete', 'tag', { action: 'delete', name: 'v1' }],
  ['ref-overwrite', 'tag', { action: 'create', name: 'v1', force: true }],
  ['branch-delete', 'branch', { delete: 'side' }],
  ['stash-destroy', 'stash', { action: 'drop' }],
  ['restore-discard', 'restore', { paths: ['a.txt'] }],
  ['worktree-force', 'worktree', { action: 'remove', path: '../tree', force: true }],
])('%s', (rule, tool, args) => {
  test('follows the policy in the single package, and asks once in the bundle', async () => {
    const approve = vi.fn(() => 'allowed-once')
    const { repo, at, withRemote, branch, ok } = await world({ approve, config: { destructivePolicy: 'ask' } })
    const { origin } = withRemote()
    repo.git('tag', 'v1')
    repo.git('push', '--tags')
    repo.git('worktree', 'add', '--detach', at('tree'))
    branch('side', { 'b.txt': 'b\n' })
    repo.write({ 'a.txt': 'stashed\n' })
    repo.git('stash')
    if (tool === 'restore') repo.write({ 'a.txt': 'edit\n' })
    const state = () => [
      repo.git('for-each-ref'),
      origin.git('for-each-ref'),
      existsSync(at('tree')),
      repo.read('a.txt'),
    ]
    const before = state()
    const refusals = [
      [{}, 'DESTRUCTIVE_DENIED'],
      [{ destructivePolicy: 'allow', rules: { [rule]: 'deny' } }, 'DESTRUCTIVE_DENIED'],
      [{ destructivePolicy: 'ask' }, 'APPROVAL_UNAVAILABLE'],
    ]
    for (const [config, code] of refusals) {
      await using single = await Pipeline.start({ workspace: repo.path })
      await single.load(await import(`../../../packages/git-${tool}/lib/index.js`), config)
      expect(await single.call(`git_${tool}`, args)).toMatchObject({ code, error: expect.stringContaining(rule) })
    }
    expect(state()).toEqual(before)
    await ok(tool, args)
    expect(approve.mock.calls).toEqual([[expect.stringContaining(rule)]])
    const [[question]] = approve.mock.calls
    expect(question).toContain(` in ${repo.path}.`)
    expect(question).toMatch(AT_STAKE[rule])
  })
})

test('read-only mode reads, and writes nothing', async () => {
  const { repo, withRemote, ok, call } = await world({ mode: 'read-only', approve: () => 'allowed-once' })
  withRemote()
  repo.write({ 'a.txt': 'two\n' })
  expect((await ok('diff', { patch: true })).text).toContain('+two')
  expect((await ok('stash', { action: 'list' })).stashes).toEqual([])
  const writes = [
    ['stage', { all: true }],
    ['commit', COMMIT],
    ['stash', { action: 'push' }],
    ['checkout', { branch: 'new', create: true }],
    ['merge', { branch: 'main' }],
    ['tag', { action: 'create', name: 'v1' }],
    ['worktree', { action: 'add', path: 'tree' }],
    ['restore', { paths: ['a.txt'] }],
    ['revert', { rev: 'HEAD' }],
    ['cherry_pick', { rev: 'HEAD' }],
    ['branch', { delete: 'main' }],
    ['fetch'],
    ['pull'],
    ['push'],
  ]
  for (const [tool, args] of writes) expect((await call(tool, args)).code, tool).toBe('READ_ONLY_MODE')
})

test.skipIf(IS_WINDOWS)(
  'hooks run confined, also after the user has let git write above a subfolder workspace (not on Windows: no sh in its sandbox)',
  async () => {
    const approve = vi.fn(() => 'allowed-once')
    const options = { files: { 'pkg/a.txt': '1\n' }, mode: 'workspace-write', parent: OUTSIDE_TMP, approve }
    const { repo, at, hook, ok } = await world(options)
    hook('pre-commit', `touch ${at('outside')} || echo confined`)
    expect((await ok('commit', COMMIT)).hookOutput).toContain('confined')
    await ok('status', {}, { workspace: at('repo/pkg') })
    expect(approve).not.toHaveBeenCalled()
    expect((await ok('commit', COMMIT, { workspace: at('repo/pkg') })).hookOutput).toContain('confined')
    expect(approve.mock.calls).toEqual([[expect.stringMatching(`git commit.*write access to ${repo.path}\\.$`)]])
    expect(existsSync(at('outside'))).toBe(false)
  },
)

test.skipIf(IS_WINDOWS)(
  'a linked worktree and a remote on this machine take one approval a call (not on Windows: no sh in its sandbox)',
  async () => {
    const approve = vi.fn(() => 'allowed-once')
    const config = { destructivePolicy: 'ask' }
    const { at, withRemote, ok } = await world({ mode: 'workspace-write', parent: OUTSIDE_TMP, approve, config })
    withRemote()
    const inTree = { workspace: at('tree') }
    await ok('worktree', { action: 'add', path: '../tree' })
    await ok('commit', { ...COMMIT, amend: true }, inTree)
    expect((await ok('pull', { branch: 'main' })).pulled).toBe(true)
    expect((await ok('pull', { branch: 'main', ffOnly: false }, inTree)).reason).toBe('unrelated-histories')
    expect((await ok('push', { branch: 'tree' })).pushed).toBe(true)
    expect(approve.mock.calls.map(([reason]) => /git (\w+)/.exec(reason)[1])).toEqual([
      'worktree',
      'commit',
      'pull',
      'push',
    ])
  },
)

test.each([undefined, () => 'rejected'])('without approval, names the cause and the remedy', async (approve) => {
  const options = { files: { 'pkg/a.txt': '1\n' }, mode: 'workspace-write', parent: OUTSIDE_TMP, workspace: 'repo/pkg' }
  const { repo, call } = await world({ ...options, approve })
  expect((await call('commit', COMMIT)).error).toMatch(/sandbox blocks it[^]*open .*repo as the workspace/)
  expect(repo.git('rev-list', '--count', 'HEAD')).toBe('1')
})

test.skipIf(IS_WINDOWS)(
  'asks to leave the sandbox when the signing program cannot work in it (not on Windows: no sh in its sandbox)',
  async () => {
    const approve = vi.fn(() => 'allowed-once')
    const { repo, at, script, ok } = await world({ mode: 'workspace-write', parent: OUTSIDE_TMP, approve })
    const signature = "printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; echo '-----BEGIN PGP SIGNATURE-----'"
    repo.git(
      'config',
      'gpg.program',
      script('gpg', `cat > /dev/null; touch ${at('agent.lock')} || exit 2; ${signature}`),
    )
    repo.git('config', 'commit.gpgSign', 'true')
    await ok('commit', COMMIT)
    expect(repo.git('cat-file', 'commit', 'HEAD')).toContain('gpgsig')
    expect(approve.mock.calls).toEqual([[expect.stringContaining('without the sandbox')]])
  },
)
