import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { lookupWith } from '../../git/shell/lookup.ts'
import { tempFolder } from '../../harness/folder.ts'
import { readCases } from '../cases/cases.ts'
import { Playground } from '../cases/playground.ts'
import { inspect } from '../inspect.ts'
import { gitGuard } from './guard.ts'
import { Answers } from './repository.ts'
import { GIT_RULES } from './rules.ts'

const playground = new Playground()
const empty = tempFolder()
afterAll(() => {
  playground[Symbol.dispose]()
  empty[Symbol.dispose]()
})

function rulesBroken(command, cwd = empty.path, shell = 'bash') {
  const answers = new Answers()
  const dialect = shell === 'pwsh' ? 'powershell' : 'bash'
  return answers.settle(lookupWith('git'), () =>
    inspect(gitGuard(answers), command, dialect, { cwd }).map(({ ruleId }) => ruleId),
  )
}

describe.each(['basic', 'composed'])('the %s cases', (set) => {
  async function misjudged(cases, cwd) {
    const wrong = []
    for (const each of cases) {
      const isBlocked = (await rulesBroken(each.command, cwd, each.shell)).length > 0
      if (isBlocked !== (each.verdict === 'block')) wrong.push(each)
    }
    return wrong
  }

  test('come out right in a repository', async () => {
    expect(await misjudged(readCases(set), playground.workspace)).toEqual([])
  })

  test('come out right with no repository', async () => {
    const cases = readCases(set).filter(({ needsRepository }) => !needsRepository)
    expect(await misjudged(cases, empty.path)).toEqual([])
  })

  test('come out right with CRLF line endings and a byte order mark', async () => {
    const cases = readCases(set).map((each) => ({
      ...each,
      command: `\uFEFF${each.command}\n`.replaceAll('\n', '\r\n'),
    }))
    expect(await misjudged(cases, playground.workspace)).toEqual([])
  })
})

test.each(GIT_RULES.filter(({ id }) => id !== 'unsaved-work'))(
  'each command that the docs list for $id breaks that rule alone',
  async ({ id, covers }) => {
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
      expect([command, await rulesBroken(command, playground.workspace)]).toEqual([command, [id]])
    }
  },
)

test("reads the repository's aliases, from the folder where git would run", async () => {
  using parent = tempFolder({
    'aliases.cfg': '[alias]\n  Undo = reset --hard\n  wipe = "!git clean -fd #"\n  st = status\n',
  })
  const git = (...args) => execFileSync('git', args, { cwd: parent.path })
  git('init', '-q', 'app')
  git('-C', 'app', 'config', 'include.path', join(parent.path, 'aliases.cfg'))
  git('-C', 'app', 'config', 'clean.requireForce', 'false')

  expect(await rulesBroken('git undo; git st', join(parent.path, 'app'))).toEqual(['reset-hard'])
  expect(await rulesBroken('git -C app wipe', parent.path)).toEqual(['clean-force'])
  expect(await rulesBroken('git --git-dir=app/.git undo', parent.path)).toEqual(['reset-hard'])
  expect(await rulesBroken('cd app && git clean -d', parent.path)).toEqual(['clean-force'])
  expect(await rulesBroken('(cd app); git undo', parent.path)).toEqual([])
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
  await fc.assert(
    fc.asyncProperty(fc.oneof(...commands), async (command) => {
      fc.pre((await rulesBroken(command, playground.workspace)).length === 0)
      expect(playground.losses(command, 'bash')).toEqual([])
    }),
    { seed: 1, numRuns: 40 },
  )
  expect(playground.losses('git reset --hard', 'bash')).not.toEqual([])
})
