import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Dsh } from '@dsh-kit/runtime/testing'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { packPackage } from '../../scripts/build/pack.ts'

const RESET = { command: 'git reset --hard', description: 'Start over' }
const bash = (args) => ({ name: 'bash', arguments: args })
const notes = () => readFileSync(join(dsh.workspace, 'notes.txt'), 'utf8')
let dsh

beforeAll(async () => {
  dsh = await Dsh.create({ files: { 'notes.txt': 'committed\n' } })
  const git = (...args) => execFileSync('git', args, { cwd: dsh.workspace })
  git('init', '-q')
  git('add', '.')
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'First')
  await dsh.install([await packPackage('git-gate')])
})
beforeEach(() => {
  writeFileSync(join(dsh.workspace, 'notes.txt'), 'edited\n')
  dsh.patch([])
})
afterAll(() => dsh[Symbol.asyncDispose]())

test("dsh's bash refuses git reset --hard, and the edit is still on disk", async () => {
  const { results } = await dsh.run([bash(RESET), bash({ command: 'git status --short', description: 'Look' })])
  expect(results[0]).toContain('Rule reset-hard matched `git reset --hard`')
  expect(results[1]).toContain('M notes.txt')
  expect(notes()).toBe('edited\n')
})

test('so does bash in a subagent', async () => {
  const task = { description: 'Start over', prompt: 'Start over.', run_in_background: false }
  const { results } = await dsh.run([{ name: 'subagent', arguments: task }, bash(RESET)])
  expect(results[0]).toContain('Rule reset-hard')
  expect(notes()).toBe('edited\n')
})

test('so does bash in Code Mode', async () => {
  const code = `return await tools.bash(${JSON.stringify(RESET)})`
  const { results } = await dsh.run([{ name: 'run_code', arguments: { code, description: 'Start over' } }], {
    DSH_TOOLS_MODE: 'code',
  })
  expect(results[0]).toContain('Rule reset-hard')
  expect(notes()).toBe('edited\n')
})

test('ask denies when nobody can be asked, and keeps the reason', async () => {
  dsh.patch([{ id: 'dsh-kit-git-gate', config: { destructivePolicy: 'ask' } }])
  const { results } = await dsh.run([bash(RESET)])
  expect(results[0]).toMatch(/nobody to ask[^]*Rule reset-hard/)
  expect(notes()).toBe('edited\n')
})

test('a rule that the user allows runs', async () => {
  dsh.patch([{ id: 'dsh-kit-git-gate', config: { rules: { 'reset-hard': 'allow' } } }])
  await dsh.run([bash(RESET)])
  expect(notes()).toBe('committed\n')
})

const OVERWRITE = { command: 'git show HEAD:notes.txt > notes.txt', description: 'Start over' }
const NOTE = /local work: notes\.txt\. .*git_undo/
const undo = { name: 'git_undo', arguments: {} }

test('what a command removes is named, and the gate alone brings it back in a later run', async () => {
  expect((await dsh.run([bash(OVERWRITE)])).results[0]).toMatch(NOTE)
  expect(notes()).toBe('committed\n')
  expect((await dsh.run([undo])).results[0]).toContain('Put back as before: notes.txt')
  expect(notes()).toBe('edited\n')
})

test('so it is for a job in the background', async () => {
  const job = bash({ ...OVERWRITE, command: `sleep 0.5; ${OVERWRITE.command}`, run_in_background: true })
  const wait = bash({ command: 'until grep -q committed notes.txt; do sleep 0.1; done', description: 'Wait' })
  const { results } = await dsh.run([job, wait, undo])
  expect(results.join('\n')).toMatch(NOTE)
  expect(notes()).toBe('edited\n')
})

test('so it is in Code Mode, when the program drops the output', async () => {
  const program = (code) => ({ name: 'run_code', arguments: { code, description: 'Work' } })
  const steps = [program(`await tools.bash(${JSON.stringify(OVERWRITE)})`), program('return await tools.git_undo({})')]
  const { last } = await dsh.run(steps, { DSH_TOOLS_MODE: 'code' })
  expect(JSON.stringify(last.messages)).toMatch(NOTE)
  expect(notes()).toBe('edited\n')
})

test('beside the git bundle dsh boots, and the gate installed by itself decides', async () => {
  await using both = await Dsh.create({ workspace: dsh.workspace })
  await both.install([await packPackage('git'), await packPackage('git-gate')])
  both.patch([{ id: 'dsh-kit-git-gate', config: { rules: { 'reset-hard': 'allow' } } }])
  const { results } = await both.run([bash({ ...RESET, command: 'git clean -f' }), bash(RESET)])
  expect(results[0]).toContain('Rule clean-force')
  expect(notes()).toBe('committed\n')
})
