import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { OUTSIDE_TMP, Pipeline } from '@dsh-kit/runtime/testing'
import { expect, test, vi } from 'vitest'
import * as gateAlone from '../../../packages/git-gate/lib/index.js'
import { runBash, shellWorld, textTool } from './shell-world.ts'

const FILES = { 'a.txt': 'one\n', 'b.txt': 'b\n', '.gitignore': '*.bin\n' }
const start = (config = {}, options = {}) =>
  shellWorld({ files: FILES, config: { destructivePolicy: 'allow', ...config }, ...options })
const EDITS = { 'a.txt': 'mine\n', 'b.txt': 'mine too\n' }
const sizeOf = (folder) =>
  readdirSync(folder, { recursive: true }).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)

test('later edits are kept, and one that collides is refused by name until it is moved aside', async () => {
  const { repo, bash, call, ok } = await start()
  repo.write(EDITS)
  await bash('git reset --hard')
  repo.write({ 'b.txt': 'later\n', 'c.txt': 'new\n' })
  expect((await call('undo')).error).toMatch(/Nothing was changed.*later changes to: b\.txt\./)
  expect(repo.read('a.txt')).toBe('one\n')
  expect((await ok('undo', { paths: ['a.txt'] })).restored).toEqual(['a.txt'])
  expect(['a.txt', 'b.txt', 'c.txt'].map((name) => repo.read(name))).toEqual(['mine\n', 'later\n', 'new\n'])
  await bash('mv b.txt b.later')
  await ok('undo', { paths: ['b.*'] })
  expect(repo.read('b.txt')).toBe('mine too\n')
})

test('an earlier change is undone by its id, unless its branch has moved on', async () => {
  const { repo, bash, call, ok } = await start()
  repo.write({ 'new.txt': 'new\n' })
  await bash('git clean -f')
  await bash('git commit -q --allow-empty -m second')
  repo.commit('By the user')
  const { changes, text } = await ok('undo', { list: true })
  expect(changes.map((change) => change.call)).toEqual(['git commit -q --allow-empty -m second', 'git clean -f'])
  expect(text).toContain('removed: new.txt')
  expect((await call('undo')).error).toContain('branch main (it was at')
  await ok('undo', { id: changes[1].id })
  expect(repo.read('new.txt')).toBe('new\n')
  expect((await call('undo', { id: 'nope' })).code).toBe('GIT_NOTHING_TO_UNDO')
})

test('work that only moves is not reported as removed', async () => {
  const { repo, bash, ok } = await start()
  repo.git('config', 'core.autocrlf', 'true')
  repo.write({ 'a.txt': 'mine\r\n', 'new.txt': 'new\n' })
  for (const command of [
    'stash -u',
    'stash pop',
    'add -A',
    'mv new.txt moved.txt',
    'commit -m x',
    'switch -c y HEAD~1',
  ])
    expect(await bash(`git ${command}`)).not.toContain('git_undo')
  repo.write(EDITS)
  expect((await ok('stash', { action: 'push' })).undo).toBeUndefined()
})

test('a push is not undone, and sends nothing of a snapshot', async () => {
  const { repo, bash, call, withRemote } = await start()
  const { origin } = withRemote()
  repo.commit('Second')
  repo.write({ 'secret.txt': 'secret\n' })
  await bash('git clean -f')
  await bash('git push -q --mirror')
  expect((await call('undo')).code).toBe('GIT_UNDO_PUSH')
  expect(origin.git('rev-parse', 'main')).toBe(repo.git('rev-parse', 'origin/main'))
  expect(origin.git('rev-list', '--all', '--objects')).not.toContain('secret')
})

test('a command that only reads starts no git and stores nothing', async () => {
  const { at, script, pipeline } = await shellWorld()
  const gitPath = script('logged-git', `echo "$@" >> '${at('log')}'; exec git "$@"`)
  await pipeline.load(gateAlone, { gitPath })
  const run = (command) => pipeline.call('bash', { command, description: 'Test' })
  await run('git status; git log | head; git diff >/dev/null 2>&1; git branch -a; git stash list; git config user.name')
  expect([existsSync(at('log')), existsSync(at('home'))]).toEqual([false, false])
  await run('git maybe-an-alias')
  expect(await runBash('cat log', at())).toMatch(/ config -z[^]* status /)
})

test('the store is for its owner, holds each content once, and keeps to its size and age', async () => {
  const { at, repo, bash, ok } = await start({ snapshotMaxMb: 2 })
  const store = at('home/git-snapshots')
  const lose = async (content) => {
    repo.write({ 'big.txt': content.repeat(600_000) })
    await bash('git clean -f')
  }
  for (const content of 'aaa') await lose(content)
  expect(sizeOf(store)).toBeLessThan(700_000)
  const modes = readdirSync(store, { recursive: true }).map((name) => statSync(join(store, name)).mode & 0o077)
  if (process.platform !== 'win32') expect(new Set(modes)).toEqual(new Set([0]))
  for (const content of 'bcdef') await lose(content)
  expect(sizeOf(store)).toBeLessThan(2_000_000)
  writeFileSync(join(store, 'changes/9999999999999-damaged.json'), '{')
  await ok('undo')
  expect(repo.read('big.txt')[0]).toBe('f')

  const later = Date.now() + 15 * 86_400_000
  using clock = vi.spyOn(Date, 'now')
  clock.mockReturnValue(later)
  rmSync(at('repo/big.txt'))
  await bash('git branch later')
  expect((await ok('undo', { list: true })).changes).toHaveLength(1)
  expect(sizeOf(store)).toBeLessThan(100_000)
})

test('what cannot be saved is named before it is lost, and only when it is in danger', async () => {
  const approve = vi.fn(() => 'rejected')
  const { at, repo, bash, call } = await start({ snapshotMaxMb: 1 }, { approve })
  repo.write({ 'data.bin': 'x'.repeat(1_500_000), 'a.txt': 'mine\n', 'tmp/x': '' })
  expect(await bash('git commit -qam mine; git clean -fdxq tmp')).toContain('[exit code: 0]')
  expect(await bash('git clean -fdx')).toMatch(/Rule unsaved-work[^]*data\.bin/)
  expect(approve).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(`${repo.path}: data.bin`))
  repo.git('worktree', 'add', '-q', at('wt'))
  await bash('mv data.bin ../wt')
  expect((await call('worktree', { action: 'remove', path: at('wt'), force: true })).code).toBe('GIT_UNSAVED')
  expect(existsSync(at('wt/data.bin'))).toBe(true)
})

test('with no store to write to, a tool refuses and a shell command is asked about or warned of', async () => {
  const { at, repo, bash, call } = await start()
  writeFileSync(at('home'), '')
  repo.write(EDITS)
  expect((await call('stash', { action: 'push' })).code).toBe('GIT_UNSAVED')
  expect(await bash('git reset --hard')).toContain('no snapshot can be taken')
  expect(await bash('git branch x')).toContain('No snapshot could be taken')
  expect(repo.read('a.txt')).toBe('mine\n')
})

test('the gate installed alone offers the same git_undo', async () => {
  const { repo, pipeline: bundle } = await start()
  await using pipeline = await Pipeline.start({ workspace: repo.path })
  await pipeline.load(textTool('bash', ({ command }) => runBash(command, repo.path)))
  await pipeline.load(gateAlone)
  repo.write(EDITS)
  await pipeline.call('bash', { command: 'git diff | git apply -R' })
  expect((await pipeline.call('git_undo', {})).text).toContain('a.txt, b.txt')
  expect(repo.read('a.txt')).toBe('mine\n')
  const definitionIn = ({ ctx }) => [ctx.tools.get('git_undo').description, ctx.tools.get('git_undo').parameters]
  expect(definitionIn(pipeline)).toEqual(definitionIn(bundle))
})

test('an undo follows the access mode', async () => {
  const { repo, bash } = await start({}, { parent: OUTSIDE_TMP, mode: 'workspace-write' })
  repo.write({ ...EDITS, 'sub/x': '' })
  await bash('git reset --hard')
  for (const [mode, workspace, code] of [
    ['read-only', repo.path, 'READ_ONLY_MODE'],
    ['workspace-write', join(repo.path, 'sub'), 'APPROVAL_UNAVAILABLE'],
    ['workspace-write', repo.path, undefined],
  ]) {
    await using pipeline = await Pipeline.start({ workspace, mode })
    await pipeline.load(gateAlone)
    expect((await pipeline.call('git_undo', {})).code).toBe(code)
    expect(repo.read('a.txt')).toBe(code ? 'one\n' : 'mine\n')
  }
})

test('nothing local is touched for a remote workspace', async () => {
  const { at, pipeline, bash, call } = await start()
  pipeline.ctx.provide('ssh', {})
  await bash('git branch x')
  expect(existsSync(at('home'))).toBe(false)
  expect((await call('undo')).code).toBe('REMOTE_WORKSPACE')
})

test('a job in the background is followed to its end, apart from what an editing tool does meanwhile', async () => {
  const { repo, pipeline, ok } = await start({ extraShellTools: ['job'] })
  const job = { id: 'job-1', status: 'running' }
  pipeline.ctx.provide('jobs', { list: () => [job] })
  await pipeline.load(textTool('job', async () => ({ jobId: job.id })))
  await pipeline.load(textTool('write', async (files) => repo.write(files) ?? 'written'))
  await pipeline.call('job', { command: 'sleep 9; git reset --hard' })
  await pipeline.call('write', { 'a.txt': 'mine\n', 'new.txt': 'new\n' })
  repo.git('reset', '--hard')
  job.status = 'completed'
  expect((await ok('status')).text).toMatch(/in the background: .* local work: a\.txt\. /)
  await ok('undo')
  expect([repo.read('a.txt'), repo.read('new.txt')]).toEqual(['mine\n', 'new\n'])
})

test('what the user edits during a job is saved from it, and left alone by its undo', async () => {
  const { repo, pipeline, bash, ok } = await start({ extraShellTools: ['job'] })
  const job = { id: 'job-1', status: 'running' }
  pipeline.ctx.provide('jobs', { list: () => [job] })
  await pipeline.load(textTool('job', async () => ({ jobId: job.id })))
  await pipeline.call('job', { command: 'make; git reset --hard' })
  await bash('echo mine > a.txt')
  repo.git('reset', '--hard')
  repo.write({ 'b.txt': 'by the user\n', 'new.txt': 'by the user\n' })
  job.status = 'completed'
  const { restored, left } = await ok('undo')
  expect([restored, left]).toEqual([['a.txt'], [expect.stringMatching(/^b\.txt/), expect.stringMatching(/^new\.txt/)]])
  expect(['a.txt', 'b.txt', 'new.txt'].map((name) => repo.read(name))).toEqual([
    'mine\n',
    'by the user\n',
    'by the user\n',
  ])
})

test("a job's loss is told though another git command ran meanwhile, and that command's loss only once", async () => {
  const { repo, pipeline, bash } = await start({ extraShellTools: ['job'] })
  const job = { id: 'job-1', status: 'running' }
  pipeline.ctx.provide('jobs', { list: () => [job] })
  await pipeline.load(
    textTool('job', async ({ command }) =>
      command.startsWith('sleep') ? { jobId: job.id } : repo.git('checkout', 'a.txt'),
    ),
  )
  repo.write(EDITS)
  await pipeline.call('job', { command: 'sleep 1; git checkout a.txt' })
  expect((await pipeline.call('job', { command: 'git fetch' })).text).toMatch(
    /in the background: .* local work: a\.txt\./,
  )
  expect((await bash('git checkout b.txt')).match(/local work: b\.txt/g)).toHaveLength(1)
  job.status = 'completed'
})

test('a write that cannot touch files takes no status, until there is a hook', async () => {
  const { at, script, hook, pipeline, bash } = await shellWorld()
  await pipeline.load(gateAlone, { gitPath: script('logged-git', `echo "$@" >> '${at('log')}'; exec git "$@"`) })
  const statuses = async () => runBash("grep -c ' status ' log", at())
  await bash('git tag v1; git branch x; git commit -q --allow-empty -m x')
  expect(await statuses()).toMatch(/^0/)
  hook('post-commit', ':')
  await bash('git commit -q --allow-empty -m y')
  expect(await statuses()).toMatch(/^1/)
})

test('a shell that keeps its folder is followed there, in PowerShell too', async () => {
  const { at, repo, pipeline } = await start()
  const other = repo.clone(at('other'))
  other.write(EDITS)
  await pipeline.load(
    textTool('pwsh', async ({ command }) => (command.startsWith('&') ? other.git('reset', '--hard') : '')),
  )
  await pipeline.call('pwsh', { command: 'Set-Location ..\\other' })
  const { text } = await pipeline.call('pwsh', { command: '& git.exe reset --hard' })
  await pipeline.call('git_undo', /git_undo (\{.*?\})/.exec(text)[1])
  expect(other.read('a.txt')).toBe('mine\n')
})

test("a plugin that skips the gate's question skips neither its rules nor its snapshot", async () => {
  const { repo, pipeline, bash } = await shellWorld({ files: FILES })
  pipeline.ctx.on('tools/pre-execute', async () => ({ kind: 'allow' }), { prepend: true })
  repo.git('config', 'alias.wipe', 'reset --hard')
  repo.write(EDITS)
  expect(await bash('git wipe')).toContain('Rule reset-hard')
  expect(await bash('git show HEAD:a.txt > a.txt')).toContain('git_undo')
})

test.each(['tools/pre-execute', 'tools/execute'])(
  'a command keeps its snapshot and note through a reload in %s',
  async (event) => {
    const { repo } = await start()
    await using pipeline = await Pipeline.start({ workspace: repo.path })
    const config = { destructivePolicy: 'allow' }
    await pipeline.load(textTool('bash', ({ command }) => runBash(command, repo.path)))
    const unload = await pipeline.load(gateAlone, config)
    const stop = pipeline.ctx.on(event, async (_exec, next) => {
      stop()
      await unload()
      await pipeline.load(gateAlone, config)
      return next()
    })
    repo.write(EDITS)
    expect((await pipeline.call('bash', { command: 'git reset --hard' })).text).toContain('git_undo')
    await pipeline.call('git_undo', {})
    expect(repo.read('a.txt')).toBe('mine\n')
  },
)
