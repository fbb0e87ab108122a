import { cpSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runExample } from '../../../runtime/testing/index.ts'
import { scratchWorkspace } from '../../../scripts/scratch-workspace.ts'
import { KIT_ROOT } from '../../files.ts'
import { readPackage } from '../../package.ts'

const generate = (workspace, name, ...flags) =>
  workspace.kit('generate', 'tool', name, '--kind', 'json', '--yes', '--no-install', ...flags)

test('sync restores packages/json from its spec and manifest', async () => {
  using workspace = scratchWorkspace({ 'package.json': readFileSync(join(KIT_ROOT, 'package.json')) })
  const [shipped, copy] = [KIT_ROOT, workspace.root].map((root) => join(root, 'packages/json'))
  for (const name of ['tool.yml', 'package.json']) cpSync(join(shipped, name), join(copy, name))
  expect((await workspace.kit('generate', 'sync')).exitCode).toBe(0)
  const contents = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => !/^(lib|node_modules|CHANGELOG)/.test(name) && statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')])
  expect(Object.fromEntries(contents(copy))).toEqual(Object.fromEntries(contents(shipped)))
})

test('tools with a fixed query or file pass their examples, and a call cannot change what is fixed', async () => {
  using workspace = scratchWorkspace()
  const tools = {
    version: ['--file', 'package.json', '--query', "$.engines['a`${b}'][-2]"],
    log: ['--file', 'logs/app.jsonl', '--syntax', 'jmespath'],
    chart: ['--file', 'Chart.yaml', '--query', '#/dependencies/0'],
    crate: ['--file', 'Cargo.toml', '--query', 'bin[1].name'],
    count: ['--query', 'length(items[?price > `1`])', '--syntax', 'JMESPath'],
  }
  for (const [name, flags] of Object.entries(tools)) expect((await generate(workspace, name, ...flags)).stderr).toBe('')
  expect(await workspace.kit('build')).toMatchObject({ exitCode: 0 })
  const load = (name) => import(join(workspace.root, 'packages', name, 'lib/index.js'))
  for (const name of Object.keys(tools)) {
    for (const example of (await readPackage(workspace, name)).spec.examples) {
      expect((await runExample(await load(name), name, example)).text).toContain(example.text ?? example.error)
    }
  }
  const files = { 'package.json': '{"engines":{"a`${b}":[1,2]}}', 'other.json': '3' }
  const meddling = { file: 'other.json', input: '4', query: '', syntax: 'jmespath' }
  const meddled = await runExample(await load('version'), 'version', { files, arguments: meddling })
  expect(meddled.error).toContain('unknown argument "file"')
})

test('a bad query or limit is refused with its cause', async () => {
  using workspace = scratchWorkspace()
  expect((await generate(workspace, 'a', '--query', 'a-b')).stderr).toContain("['a-b']")
  expect((await generate(workspace, 'a', '--query', 'nope(@)', '--syntax', 'jmespath')).stderr).toContain('no function')
  expect((await generate(workspace, 'a')).exitCode).toBe(0)
  const spec = join(workspace.root, 'packages/a/tool.yml')
  const starter = readFileSync(spec, 'utf8')
  writeFileSync(spec, `${starter}limits: { maxNesting: 0 }\n`)
  await expect(readPackage(workspace, 'a')).rejects.toThrow('limits.maxNesting')
  writeFileSync(spec, `${starter}limits: { maxNesting: 9 }\n`)
  expect((await readPackage(workspace, 'a')).config.maxNesting.default).toBe(9)
})
