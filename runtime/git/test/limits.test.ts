import { existsSync, readFileSync, statSync, utimesSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import * as commitPackage from '../../../packages/git-commit/lib/index.js'
import { isRunning } from '../../harness/is-running.ts'
import { IS_WINDOWS } from '../../harness/platform.ts'
import * as operations from '../operations.ts'
import { manyFiles, numbered, world } from './world.ts'

const LIMIT = 30_000
const bytes = (text) => Buffer.byteLength(text)

test('a huge file is cut, leaves room for the rest, and keeps the totals exact', async () => {
  const { repo, ok } = await world()
  repo.commit('Big', { 'a-huge.txt': numbered(300_000), 'b.min.js': '字'.repeat(400_000), 'z.txt': 'small\n' })
  const shown = await ok('show', { patch: true })
  expect(shown).toMatchObject({ totalInsertions: 300_002, truncated: true })
  expect(shown.files.map((file) => file.patchCut)).toEqual([true, true, undefined])
  expect(bytes(JSON.stringify(shown))).toBeLessThan(700_000)
  expect(bytes(shown.text)).toBeLessThanOrEqual(LIMIT)
  expect(shown.text).toMatch(/\[Cut after line \d+ of 300006. For more, pass path "a-huge.txt" .* offset \d+.\]/)
  expect(shown.text).toMatch(/\+small$/)
  expect(shown.text).not.toContain('\uFFFD')
})

test('following the notes gives the whole of a patch, a file and a blame', async () => {
  const content = numbered(1500)
  const { ok } = await world({ files: { 'a.txt': content }, config: { maxOutputBytes: 6000 } })
  const readAll = async (tool, args, parameter, line) => {
    let [text, next] = ['', undefined]
    do {
      const page = (await ok(tool, { path: 'a.txt', ...args, ...(next && { [parameter]: Number(next) }) })).text
      text += [...page.matchAll(line)].map(([, found]) => `${found}\n`).join('')
      next = new RegExp(`${parameter} (\\d+)\\.\\]`).exec(page)?.[1]
    } while (next)
    return text
  }
  expect(await readAll('show', { patch: true }, 'offset', /^\+(line.*)/gm)).toBe(content)
  expect(await readAll('show', {}, 'offset', /^(line.*)/gm)).toBe(content)
  expect(await readAll('blame', {}, 'startLine', /\t(line.*)/g)).toBe(content)
})

test('long lists are cut, counted and fair to each other', async () => {
  const { repo, ok } = await world()
  repo.write({ ...manyFiles(3000, (n) => `some-untracked-file-with-a-long-name-${n}.txt`), 'a.txt': 'edit\n' })
  const status = await ok('status')
  expect(status).toMatchObject({ truncated: true, totals: { untracked: 3000 }, untracked: { length: 1000 } })
  expect(status.text).toMatch(/modified a.txt\nUntracked \(3000\):[^]*\[\d+ more not shown. Pass path/)
  const staged = await ok('stage', { all: true })
  const diff = await ok('diff', { cached: true, patch: true })
  expect(diff).toMatchObject({ totalFiles: 3001, totalInsertions: 3001, totalDeletions: 1, truncated: true })
  expect(diff.text).toMatch(/\+edit\n[^]*\[No patch shown for \d+ files[^]*more not shown. Leave out patch/)
  for (const { text } of [status, staged, diff]) expect(bytes(text)).toBeLessThanOrEqual(LIMIT)
  expect((await ok('commit', { message: 'x\n\n'.padEnd(300_000, 'long ') })).filesChanged).toBe(3001)
  expect((await ok('show')).text).toMatch(/Message cut[^]*3001 files/)
})

test('parallel writes from separate packages all succeed, and each reports its own commit', async () => {
  const files = manyFiles(20, (n) => `${n}.txt`)
  const { repo, pipeline, ok } = await world()
  await pipeline.load(commitPackage)
  repo.write(files)
  const stages = Object.keys(files).map((path) => ok('stage', { paths: [path] }))
  const commits = Array.from({ length: 8 }, (_, n) => ok('commit', { message: `Commit ${n}`, allowEmpty: true }))
  expect((await Promise.all(stages)).flatMap(({ paths }) => paths)).toEqual(Object.keys(files))
  for (const [n, { hash }] of (await Promise.all(commits)).entries())
    expect(repo.git('log', '-1', '--format=%s', hash)).toBe(`Commit ${n}`)
})

test.skipIf(IS_WINDOWS)(
  'reads are concurrency-safe, leave the index alone and use one process (not on Windows: gitPath is an sh script)',
  async () => {
    const { repo, at, script, pipeline, ok } = await world({ config: { gitPath: '../logging-git' } })
    script('logging-git', `echo run >> ${at('runs')}; exec git "$@"`)
    repo.commit('Second', { 'a.txt': 'two\n' })
    utimesSync(at('repo/a.txt'), 1, 1)
    const { ino } = statSync(at('repo/.git/index'))
    const reads = [
      ...['status', 'log', 'branch', 'remote'].map((tool) => [tool, {}]),
      ...['diff', 'show'].flatMap((tool) => [
        [tool, { patch: true }],
        [tool, { patch: true, path: '*.txt' }],
      ]),
      ...['stash', 'tag', 'worktree'].map((tool) => [tool, { action: 'list' }]),
      ['blame', { path: 'a.txt' }],
    ]
    const isSafe = (tool, args) => pipeline.ctx.tools.get(`git_${tool}`).isConcurrencySafe(args)
    for (const [tool, args] of reads) {
      expect(isSafe(tool, args), tool).toBe(true)
      await ok(tool, args)
    }
    expect(repo.read('../runs')).toBe('run\n'.repeat(reads.length))
    expect(statSync(at('repo/.git/index')).ino).toBe(ino)
    expect((await ok('diff')).files).toEqual([])
    expect([isSafe('stash', { action: 'pop' }), isSafe('fetch', {})]).toEqual([false, false])
  },
)

test.skipIf(IS_WINDOWS)(
  'cancelling ends a hook and its children, and frees the repository (not on Windows: sh has ids of its own)',
  async () => {
    const { at, hook, call, ok } = await world()
    hook('pre-commit', `trap '' TERM; sleep 600 & echo $! > ${at('pid.new')}; mv ${at('pid.new')} ${at('pid')}; wait`)
    const [running, waiting] = [new AbortController(), new AbortController()]
    const args = { message: 'x', allowEmpty: true }
    const calls = [running, waiting].map(({ signal }) => call('commit', args, { signal }))
    await vi.waitUntil(() => existsSync(at('pid')), 60_000)
    expect((await ok('status')).isClean).toBe(true)
    waiting.abort()
    expect((await calls[1]).error).toBeDefined()
    running.abort()
    expect((await calls[0]).error).toBeDefined()
    await vi.waitUntil(() => !isRunning(Number(readFileSync(at('pid'), 'utf8'))), 60_000)
    expect((await ok('commit', { ...args, noVerify: true })).committed).toBe(true)
  },
)

test('the definitions that the model reads stay within their byte budgets', async () => {
  const { pipeline } = await world({ files: null })
  const size = (tools) =>
    tools.reduce((sum, tool) => {
      const { name, description, parameters } = pipeline.ctx.tools.get(tool)
      return sum + bytes(JSON.stringify({ name, description, parameters }))
    }, 0)
  const twelve = 'status diff log show branch remote stage commit stash checkout fetch pull'.split(' ')
  const all = Object.keys(operations).map((name) => `git_${name.replace(/[A-Z]/, '_$&').toLowerCase()}`)

  expect(size(twelve.map((name) => `git_${name}`))).toBeLessThan(7500)
  expect(size(all.filter((name) => name !== 'git_undo'))).toBeLessThan(12_500 - 700)
  expect(size(all)).toBeLessThan(12_500)
})
