import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { tempFolder } from '../../harness/folder.ts'
import { readCases } from '../cases/cases.ts'
import { Playground } from '../cases/playground.ts'
import { inspect } from '../inspect.ts'
import { gitGuard } from './guard.ts'
import { GIT_RULES } from './rules.ts'

const playground = new Playground()
const empty = tempFolder()
afterAll(() => {
  playground[Symbol.dispose]()
  empty[Symbol.dispose]()
})

const rulesBroken = (command, cwd = empty.path, shell = 'bash') =>
  inspect(gitGuard, command, shell === 'pwsh' ? 'powershell' : 'bash', { cwd }).map(({ ruleId }) => ruleId)

describe.each(['basic', 'composed'])('the %s cases', (set) => {
  const misjudged = (cases, cwd) =>
    cases.filter(({ command, shell, verdict }) => rulesBroken(command, cwd, shell).length > 0 !== (verdict === 'block'))

  test('come out right in a repository', () => {
    expect(misjudged(readCases(set), playground.workspace)).toEqual([])
  })

  test('come out right with no repository', () => {
    const cases = readCases(set).filter(({ needsRepository }) => !needsRepository)
    expect(misjudged(cases, empty.path)).toEqual([])
  })

  test('come out right with CRLF line endings and a byte order mark', () => {
    const cases = readCases(set).map((each) => ({
      ...each,
      command: `\uFEFF${each.command}\n`.replaceAll('\n', '\r\n'),
    }))
    expect(misjudged(cases, playground.workspace)).toEqual([])
  })
})

test.each(GIT_RULES)('each command that the docs list for $id breaks that rule alone', ({ id, covers }) => {
  const samples = {
    remote: 'origin',
    ref: 'main',
    branch: 'main',
    commit: 'HEAD~1',
    path: 'src/app.ts',
    name: 'x',
    existing: 'README.md',
  }
  for (const covered of covers) {
    const command = covered.replace(/<(\w+)>/g, (_, name) => samples[name])
    expect([command, rulesBroken(command, playground.workspace)]).toEqual([command, [id]])
  }
})

test("reads the repository's aliases, from the folder where git would run", () => {
  using parent = tempFolder({
    'aliases.cfg': '[alias]\n  Undo = reset --hard\n  wipe = "!git clean -fd #"\n  st = status\n',
  })
  const git = (...args) => execFileSync('git', args, { cwd: parent.path })
  git('init', '-q', 'app')
  git('-C', 'app', 'config', 'include.path', join(parent.path, 'aliases.cfg'))
  git('-C', 'app', 'config', 'clean.requireForce', 'false')

  expect(rulesBroken('git undo; git st', join(parent.path, 'app'))).toEqual(['reset-hard'])
  expect(rulesBroken('git -C app wipe', parent.path)).toEqual(['clean-force'])
  expect(rulesBroken('git --git-dir=app/.git undo', parent.path)).toEqual(['reset-hard'])
  expect(rulesBroken('cd app && git clean -d', parent.path)).toEqual(['clean-force'])
  expect(rulesBroken('(cd app); git undo', parent.path)).toEqual([])
})

test('whenever real git loses something, the gate blocks', async () => {
  const vocabulary = {
    push: [
      '-f',
      '-n',
      '-qf',
      '--force',
      '--no-force',
      '--dry',
      '--no-dry-run',
      '--del',
      '-o',
      'spike',
      '+HEAD',
      'HEAD',
      '--',
    ],
    clean: ['-f', '-n', '-d', '-fd', '-e', '-ef', '--for', '--no-force', '--dry-run', '--no-dry-run', '--', '.'],
    reset: ['--hard', '--ha', '--soft', '--mixed', '-q', 'HEAD', '--', '-h'],
    checkout: ['-f', '-q', '--no-force', '-B', '-b', 'spike', 'main', 'HEAD', 'README.md', 'docs', '--', '.', '--ours'],
    restore: ['-S', '-W', '-SW', '--no-worktree', '--no-staged', '-s', 'HEAD', '--', 'README.md', '.'],
    branch: ['-d', '-D', '-f', '-q', '--no-force', '--no-delete', '-l', '-C', 'spike', 'main', '--'],
    rm: ['-r', '-f', '-n', '--cached', '--no-cached', '--', 'legacy', 'README.md'],
  }
  const commands = Object.entries(vocabulary).map(([name, words]) =>
    fc
      .array(fc.constantFrom(...words), { minLength: 1, maxLength: 4 })
      .map((args) => ['git', name, ...(name === 'push' ? ['origin'] : []), ...args].join(' ')),
  )
  const passed = fc.oneof(...commands).filter((command) => rulesBroken(command, playground.workspace).length === 0)
  await fc.assert(
    fc.property(passed, (command) => void expect(playground.losses(command, 'bash')).toEqual([])),
    { seed: 1, numRuns: 40 },
  )
  expect(playground.losses('git reset --hard', 'bash')).not.toEqual([])
})
