import { chmodSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { findDsh } from './dsh-program.ts'
import { Dsh } from './dsh.ts'
import { tempFolder } from './folder.ts'
import { homePatch } from './home-patch.ts'

const program = [process.execPath, join(import.meta.dirname, 'test/later-dsh.js')]
const echo = (text) => ({ name: 'echo', arguments: text })

test('a host that speaks /v1/messages follows the script, with its tools offered directly', async () => {
  await using dsh = await Dsh.create({ program })
  const { results, first } = await dsh.run([[echo('{"id":1234567890123456789}'), echo({ text: '你好\n\n' })], echo({})])
  expect(results).toEqual(['{"id":1234567890123456789}', '{"text":"你好\\n\\n"}', '{}'])
  expect(first.tools).toEqual([{ function: { name: 'echo', description: 'A tool.', parameters: { type: 'object' } } }])
  expect(first.messages[0]).toEqual({ role: 'system', content: 'You are an agent.' })
  expect(dsh.model.isNewTurn).toBe(false)
})

test('Code Mode is chosen by its row', async () => {
  await using dsh = await Dsh.create({ program, codeMode: true })
  expect((await dsh.run([])).first.tools.map((tool) => tool.function.name)).toEqual(['run_code'])
})

test.each([
  ['0.1.0-rc.8', 'tools', { id: 'tools', config: { mode: 'code' } }],
  ['0.1.5-rc.2', 'tools', { id: 'tools', config: { mode: 'ptc' } }],
  ['0.1.10', 'tools', { id: 'tools', config: { mode: 'ptc' } }],
  ['0.2.1-rc.2', 'tool-executor-native', { id: 'tool-executor-ptc', disabled: false }],
])('dsh %s gets Code Mode in its own way', (version, row, expected) => {
  const config = `- id: llm-deepseek\r\n- id: ${row}\r\n`
  expect(homePatch({ version, config }, 'url', true)).toContainEqual(expected)
})

test('the driver logs in to dsh web', async () => {
  await using dsh = await Dsh.create({ program })
  await using web = await dsh.web()
  expect(web.loginUrl).toBe(`${web.url}/?token=launch`)
  expect(await web.api('session.create', { cwd: 'here' })).toEqual({ method: 'session/create', cwd: 'here' })
  expect((await fetch(web.url)).status).toBe(401)
})

test('the scripted model is asked even when a launcher names another', async () => {
  await using other = await Dsh.create()
  const elsewhere = other.model.play([])
  await using dsh = await Dsh.create({ program, env: { DEEPSEEK_BASE_URL: other.model.url } })
  expect((await dsh.run([echo({})])).results).toEqual(['{}'])
  expect(elsewhere.first).toBeUndefined()
})

test('a dsh with another default model is not started, and one that asks no model is a failure', async () => {
  await expect(Dsh.create({ program, env: { STAND_IN: 'other-provider' } })).rejects.toThrow('was not started')
  await using dsh = await Dsh.create({ program, env: { STAND_IN: 'no-request' } })
  await expect(dsh.run([])).rejects.toThrow('without asking the scripted model')
})

test('a dsh that keeps to a home of its own is refused before anything is installed', async () => {
  using usersHome = tempFolder()
  await expect(Dsh.create({ program, env: { DSH_HOME: usersHome.path } })).rejects.toThrow('ignores DSH_HOME')
})

test("a name on PATH is the user's dsh, and never the workspace's", () => {
  const name = process.platform === 'win32' ? 'dsh.CMD' : 'dsh'
  const files = [`root/node_modules/.bin/${name}`, `global/${name}`, 'root/bin.js']
  using folder = tempFolder(Object.fromEntries(files.map((file) => [file, ''])))
  const at = (path) => join(folder.path, path)
  for (const file of files.slice(0, 2)) chmodSync(at(file), 0o755)
  vi.stubEnv('PATH', [at('root/node_modules/.bin'), at('global')].join(delimiter))
  const found = ['dsh', `node_modules/.bin/${name}`, 'bin.js', 'nope'].map((one) =>
    findDsh(one, at('root'), at('root')),
  )
  vi.unstubAllEnvs()
  expect(found).toEqual([[at(files[1])], [at(files[0])], [process.execPath, at(files[2])], undefined])
})
