import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { edit } from '../generators/test/folders.ts'
import { Dsh, writeFiles } from '../runtime/testing/index.ts'
import { packPackage } from './build/pack.ts'
import { KIT_BIN, scratchWorkspace } from './scratch-workspace.ts'

const DESCRIPTION = 'Says "{{x}}" and {{{ }}}, */ `twice`\n你好'
const HANDLER = `import type { Args, Call, Result } from './types.ts'
export const run = (args: Args, call: Call): Result => args.text + (call.config.mark ?? '')`
const call = { name: 'say', arguments: { text: 'hi' } }
const workspace = scratchWorkspace()
const usersHome = join(workspace.root, 'users-home')

beforeAll(async () => {
  vi.stubEnv('DSH_HOME', usersHome)
  await workspace.kit('generate', 'tool', 'say', '--param', 'text:string', '--description', DESCRIPTION, '--no-install')
  edit(workspace.root, 'packages/say/tool.yml', (text) => `${text}config:\n  mark: {type: string}\n`)
  writeFiles(workspace.root, { 'packages/say/src/handler.ts': HANDLER })
  await workspace.kit('generate', 'sync')
})
afterAll(() => workspace[Symbol.dispose]())

test('try prints what the model received, and leaves the usual home alone', async () => {
  const result = await workspace.kit('try', 'say', '{"text":"Error: only words"}', '--config', '{"mark":"!"}')
  expect(result).toMatchObject({ exitCode: 0, stdout: 'Error: only words!\n' })
  expect(existsSync(usersHome)).toBe(false)
})

test('try --dsh drives that dsh, in a throw-away home', async () => {
  const result = await workspace.kit('try', 'say', '{"text":"hi"}', '--dsh', 'node_modules/.bin/dsh')
  expect(result).toMatchObject({ exitCode: 0, stdout: 'hi\n' })
  expect(existsSync(usersHome)).toBe(false)
})

test('try fails on a tool error', async () => {
  expect(await workspace.kit('try', 'say', '{"text":1}')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('"text" must be a string'),
  })
})

test.each([
  [['say', '{text:1}'], 'The argument text is not valid JSON'],
  [['say', '--dsh', './nope'], '--dsh ./nope is not a program'],
  [['nope'], 'The packages are: say.'],
])('try %j is refused before anything is built', async (args, message) => {
  expect(await workspace.kit('try', ...args)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(message) })
})

test('try --web serves dsh until it is stopped', async () => {
  const child = spawn(process.execPath, [KIT_BIN, 'try', 'say', '--web', '--no-open'], { cwd: workspace.root })
  const closed = once(child, 'close')
  let progress = ''
  child.stderr.on('data', (chunk) => (progress += chunk))
  const url = await vi.waitUntil(() => /http:\S+/.exec(progress)?.[0], { timeout: 120_000 })
  const { status } = await fetch(url).finally(() => child.kill())
  expect(status).toBe(200)
  expect(await closed).toEqual([0, null])
  await expect(fetch(url)).rejects.toThrow()
})

test('the model gets the description intact, in Code Mode too', async () => {
  await using dsh = await Dsh.create()
  await dsh.install([await packPackage('say', workspace)])
  const native = await dsh.run([call])
  expect(native.first.tools.find((tool) => tool.function.name === 'say').function.description).toBe(DESCRIPTION)

  const code = {
    name: 'run_code',
    arguments: { code: 'return await tools.say({ text: "from code" })', description: 'Say' },
  }
  await using inCodeMode = await Dsh.create({ codeMode: true })
  await inCodeMode.install([await packPackage('say', workspace)])
  const codeMode = await inCodeMode.run([code])
  expect(codeMode.first.messages[0].content).toContain('Says "{{x}}" and {{{ }}}')
  expect(codeMode.results[0]).toContain('from code')
})

test('dsh boots when a slower plugin registers the same name', async () => {
  await using dsh = await Dsh.create()
  await dsh.install([await packPackage('say', workspace)])
  const rival = `await new Promise((resolve) => setTimeout(resolve, 500))
    export const inject = ['tools']
    const output = { schema: {}, render: () => [{ type: 'text', text: 'the rival' }] }
    export const apply = (ctx) => void ctx.tools.register({ name: 'say', description: 'x', parameters: { type: 'object' }, output, execute: async () => 1 })`
  writeFiles(dsh.home, { 'rival.mjs': rival })
  dsh.patch([{ insert: [{ id: 'rival', name: join(dsh.home, 'rival.mjs') }] }])
  expect(await dsh.run([call])).toMatchObject({
    results: ['the rival'],
    stderr: expect.stringContaining('left out the tool "say"'),
  })
})
