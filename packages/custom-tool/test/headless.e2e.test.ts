import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { listStoredTools } from '@dsh-kit/runtime/store'
import { Dsh, writeFiles } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { packPackage } from '../../../scripts/build/pack.ts'
import { call, create, tool } from './records.ts'

async function installed(): Promise<Dsh> {
  const dsh = await Dsh.create({ files: { 'note.txt': 'hello' } })
  await dsh.install([await packPackage('custom-tool')])
  return dsh
}
const offered = (request) => request.tools.map((tool) => tool.function.name)

test('a new tool answers in the next step, after a restart and in Code Mode, and only in its workspace', async () => {
  await using dsh = await installed()
  const peek = { description: 'Reads {{file}}.', scope: 'workspace', code: 'return fs.readFile(args.text)' }
  const note = call('peek', { text: 'note.txt' })
  const first = await dsh.run([create('peek', peek), note, create('bash'), create('wide', { location: 'global' })])
  expect(first.results.slice(1)).toEqual([
    'hello',
    expect.stringContaining('built-in'),
    expect.stringContaining('nobody to ask'),
  ])
  expect(first.stderr).not.toContain('custom')

  const program = { description: 'Peek', code: 'return await tools.peek({ text: "note.txt" })' }
  expect((await dsh.run([call('run_code', program)], { DSH_TOOLS_MODE: 'code' })).results[0]).toContain('hello')

  await using other = await Dsh.create({ env: { DSH_HOME: dsh.home } })
  const elsewhere = await other.run([note])
  expect(offered(elsewhere.first)).not.toContain('peek')
  expect(elsewhere.results[0]).toContain('unknown tool')

  const again = await dsh.run([note, call('custom_tool_remove', { name: 'peek' })])
  expect(again.results[0]).toBe('hello')
  expect([again.first, again.last].map((request) => offered(request).includes('peek'))).toEqual([true, false])
})

test("it takes over the original's tools and config, whatever else is stored", async () => {
  await using dsh = await installed()
  const originals = {
    'settings.yaml': stringify({ 'custom-tools': { tools: [tool('wide'), tool('bash'), { name: 'half' }] } }),
    [`workspace-tools/${hash('sha256', dsh.workspace).slice(0, 16)}.json`]: JSON.stringify({
      version: 1,
      tools: [tool('local', { source: 'model' })],
    }),
  }
  writeFiles(dsh.home, { ...originals, 'custom-tools/global/cut.json': '{' })
  dsh.patch([{ id: 'dsh-custom-tool', config: { tools: [tool('set')] } }])
  const remove = call('custom_tool_remove', { name: 'local' })
  const { results } = await dsh.run([call('wide'), call('local'), call('set'), remove, call('custom_tools_list')])
  expect(results.slice(0, 3)).toEqual(['wide ran', 'local ran', 'set ran'])
  expect(results[4].match(/error: /g)).toHaveLength(3)
  expect(offered((await dsh.run([])).first)).not.toContain('local')
  for (const [name, text] of Object.entries(originals)) expect(readFileSync(join(dsh.home, name), 'utf8')).toBe(text)
})

test('two dsh processes that write at once lose nothing', async () => {
  await using dsh = await installed()
  await dsh.run([])
  await using other = await Dsh.create({ workspace: dsh.workspace, env: { DSH_HOME: dsh.home } })
  const names = (prefix) => Array.from({ length: 20 }, (_, index) => prefix + index)
  await Promise.all([
    dsh.run([names('a').map((name) => create(name))]),
    other.run([names('b').map((name) => create(name))]),
  ])
  const entries = await listStoredTools(dsh.home, dsh.workspace)
  expect(entries.map(({ name, error }) => error ?? name).toSorted()).toEqual([...names('a'), ...names('b')].toSorted())
})
