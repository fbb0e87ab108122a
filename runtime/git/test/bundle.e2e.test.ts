import { Dsh, TestRepository } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import { packPackage } from '../../../scripts/build/pack.ts'

const gitToolsOf = ({ first }) =>
  first.tools.map((tool) => tool.function.name).filter((name) => name.startsWith('git_'))
const RESET = { name: 'bash', arguments: { command: 'git reset --hard', description: 'Discard the edit' } }

test('the packed bundle works in the real dsh, beside one of its members', async () => {
  await using dsh = await Dsh.create()
  const repo = TestRepository.create(dsh.workspace)
  repo.commit('First', { 'a.txt': 'one\n' })
  repo.write({ 'a.txt': 'two\n' })
  await dsh.install([await packPackage('git'), await packPackage('git-status')])

  const run = await dsh.run([
    RESET,
    [
      { name: 'git_status', arguments: {} },
      { name: 'git_diff', arguments: { patch: true } },
    ],
    { name: 'git_stage', arguments: { all: true } },
    { name: 'git_commit', arguments: { message: 'Second' } },
    { name: 'git_commit', arguments: { message: 'Reworded', amend: true } },
    { name: 'git_revert', arguments: { rev: 'HEAD' } },
    { name: 'git_cherry_pick', arguments: { rev: 'HEAD~1' } },
    { name: 'git_restore', arguments: { paths: ['a.txt'], rev: 'HEAD~1' } },
    { name: 'git_branch', arguments: { merged: true } },
    { name: 'git_push', arguments: { remote: '.', force: true } },
  ])
  expect(run.stderr).not.toContain('dsh-kit')
  expect(gitToolsOf(run)).toHaveLength(22)
  expect(new Set(gitToolsOf(run)).size).toBe(22)
  const texts = [
    'reset-hard',
    'modified a.txt',
    '-one\n+two',
    'Staged 1 file',
    'on main: Second',
    'on main: Reworded',
    'Revert "Reworded"',
    'Reworded',
    'Restored 1 file',
    '* main',
    'push-force',
  ]
  expect(run.results).toEqual(texts.map((text) => expect.stringContaining(text)))
  expect(repo.git('log', '--format=%s')).toBe('Reworded\nRevert "Reworded"\nReworded\nFirst')

  repo.write({ 'a.txt': 'three\n' })
  dsh.patch([{ id: 'tool-git', config: { tools: ['git_log'], logMaxCommits: 1, workDir: '' } }])
  const limited = await dsh.run([RESET, { name: 'git_log', arguments: {} }])
  expect(gitToolsOf(limited).toSorted()).toEqual(['git_log', 'git_status'])
  expect(limited.results).toEqual([expect.stringContaining('reset-hard'), expect.stringContaining('Pass skip 1')])
  expect(repo.read('a.txt')).toBe('three\n')
})
