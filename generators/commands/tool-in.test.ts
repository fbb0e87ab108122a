import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { planSync } from '../plan/sync-plan.ts'
import { yamlText } from '../render/template.ts'
import { asToolset, withTool } from '../spec/add-tool.ts'

async function generate(workspace, ...args) {
  const { exitCode, stdout, stderr } = await workspace.kit('generate', 'tool', ...args, '--yes', '--no-install')
  if (exitCode !== 0) throw new Error(stdout + stderr)
}

test('a second tool makes a toolset, with the handler, the row id and the version as they were', async () => {
  using workspace = scratchWorkspace()
  const path = (name) => join(workspace.root, 'packages', name)
  const read = (name) => readFileSync(path(name), 'utf8')
  await generate(workspace, 'greet', '--param', 'name:string')
  await generate(workspace, 'all', '--kind', 'bundle', '--member', 'greet')
  writeFileSync(path('greet/package.json'), read('greet/package.json').replace('0.0.0', '1.4.0'))
  const before = ['greet/src/handler.ts', 'greet/cordis.patch.yml', 'greet/package.json'].map(read)

  await generate(workspace, 'wave-back', '--in', 'greet', '--param', 'times:integer')
  await generate(
    workspace,
    'say_it',
    '--in',
    '@scratch/greet',
    '--kind',
    'command',
    '--run',
    'git rev-parse --sq-quote {text}',
  )
  await generate(workspace, 'list', '--in', 'greet', '--kind', 'command', '--run', 'node --version')
  await generate(
    workspace,
    'item',
    '--in',
    'greet',
    '--kind',
    'http',
    '--url',
    'https://api.example.com/{id}',
    '--credential',
    'ITEM_KEY',
  )
  for (const kind of ['git', 'sandbox', 'json'])
    await generate(workspace, `my-${kind}`, '--in', 'greet', '--kind', kind)
  expect(['greet/src/handler.ts', 'greet/cordis.patch.yml', 'greet/package.json'].map(read)).toEqual(before)
  expect(await planSync(workspace)).toEqual({ changes: [], keptEdits: [] })
  expect(read('all/README.md')).toMatch(/`ITEM_KEY`.*## `wave_back`.*`times`/s)
  await expect(generate(workspace, 'greet', '--in', 'greet')).rejects.toThrow('already has a tool named greet')
  await expect(generate(workspace, 'other', '--in', 'all')).rejects.toThrow('cannot become a toolset')
  await expect(generate(workspace, 'other', '--in', 'greet', '--kind', 'gate')).rejects.toThrow('is not one tool')

  const { exitCode, stdout, stderr } = await workspace.kit('test', '--host', '0.1.0-rc.8', 'packages/greet')
  expect(exitCode, stdout + stderr).toBe(0)
})

test("a sandboxed tool's body moves with it", async () => {
  using workspace = scratchWorkspace()
  await generate(workspace, 'calc', '--kind', 'sandbox')
  const body = 'async function run() {\r\n  return 42\r\n}\r\n'
  writeFileSync(join(workspace.root, 'packages/calc/body/tool.js'), body)
  await generate(workspace, 'more', '--in', 'calc')
  expect(readFileSync(join(workspace.root, 'packages/calc/body/calc/tool.js'), 'utf8')).toBe(body)
  expect(await planSync(workspace)).toEqual({ changes: [], keptEdits: [] })
})

test('comments, numbers and line ends stay as they were typed', () => {
  const text =
    '# Mine\nKind: command\nname: a\n# Why\nrun: [x, 3.10, 007] # so\nconfig:\n  b: { type: string }\nenv:\n- 1\n# End'
  const edited = withTool(asToolset(text.replaceAll('\n', '\r\n'), 'a', ['name', 'config'], {}), 'b', {
    description: 'B.',
  })
  expect(edited.replaceAll('\r\n', '|')).toBe(
    '# Mine|kind: toolset|name: a|config:|  b: { type: string }|tools:|  a:|    Kind: command|    # Why|    run: [x, 3.10, 007] # so|    env:|    - 1|  b:|    description: B.|# End|',
  )
})

test('no value changes on the way into a toolset, in block style or as JSON', () => {
  const text = fc.string({ unit: fc.constantFrom('a', ' ', '\n', '#', ':', '-', '"', '密') })
  const value = fc.oneof(
    text,
    fc.array(text),
    fc.dictionary(fc.constantFrom('x', 'y'), text, { noNullPrototype: true }),
  )
  const check = (description, config, last, write) => {
    const edited = withTool(asToolset(write({ kind: 'json', description, config, last }), 'a', ['config'], {}), 'b', {
      last,
    })
    expect(parse(edited)).toEqual({
      kind: 'toolset',
      description,
      config,
      tools: { a: { kind: 'json', description, last }, b: { last } },
    })
  }
  fc.assert(fc.property(text, value, value, fc.constantFrom(yamlText, JSON.stringify), check), {
    seed: 16,
    numRuns: 300,
  })
})
