import { existsSync, readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { create } from 'tar'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { edit, snapshot } from '../../generators/test/folders.ts'
import { Dsh, tempFolder, writeFiles } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../scratch-workspace.ts'

const workspace = scratchWorkspace()
const answerWith = (text, more = '') =>
  writeFiles(workspace.root, {
    'packages/say/src/handler.ts': `import type { Call } from './types.ts'
export const run = (_args: unknown, call: Call): string => '${text}' + (call.config.mark ?? '')\n${more}`,
  })
const use = (home, ...args) =>
  workspace.kit('use', 'say', '--dsh-home', home, '--dsh', 'node_modules/.bin/dsh', ...args)

beforeAll(async () => {
  await workspace.kit('generate', 'tool', 'say', '--no-install')
  edit(
    workspace.root,
    'packages/say/tool.yml',
    (text) => `${text}package: dsh-say\ninheritedRowId: tool-say\nconfig:\n  mark: {type: string}\n`,
  )
  await workspace.kit('generate', 'sync')
})
afterAll(() => workspace[Symbol.dispose]())

test('use switches from an original, replaces an earlier build, and puts back one that does not boot', async () => {
  await using dsh = await Dsh.create()
  const profile = join(dsh.home, 'profiles/headless')
  const state = () => [snapshot(profile), snapshot(join(profile, 'node_modules')), readdirSync(dsh.home)]
  const answer = async () => (await dsh.run([{ name: 'say', arguments: {} }])).results[0]
  writeFiles(dsh.workspace, {
    'package/package.json': JSON.stringify({
      name: 'original',
      version: '1.0.0',
      type: 'module',
      dsh: { bundle: { patch: './p.yml' } },
    }),
    'package/p.yml': '- insert: [{ id: tool-say, name: original }]',
    'package/index.js': 'export function apply() {}',
  })
  await create({ gzip: true, cwd: dsh.workspace, file: join(dsh.workspace, 'original.tgz') }, ['package'])
  await dsh.install([join(dsh.workspace, 'original.tgz')])
  writeFiles(profile, { 'cordis.patch.yml': '# Mine\n- id: tool-say\n  name: original\n  config:\n    mark: "!"\n' })

  answerWith('one')
  const before = state()
  expect(await use(dsh.home, '--profile', 'headless')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('add --yes'),
  })
  expect(state()).toEqual(before)
  expect(await use(dsh.home, '--profile', 'headless', '--yes')).toMatchObject({ exitCode: 0, stderr: '' })
  expect(readFileSync(join(profile, 'cordis.patch.yml'), 'utf8')).toBe(
    '# Mine\n- id: tool-say\n  config:\n    mark: "!"\n',
  )

  answerWith('two')
  // Without --dsh, it finds the dsh that last used the home.
  expect(await workspace.kit('use', 'dsh-say', '--dsh-home', dsh.home, '--profile', 'headless')).toMatchObject({
    exitCode: 0,
  })
  expect(readdirSync(join(profile, 'dsh-kit-builds'))).toHaveLength(1)

  answerWith('three', "throw new Error('Not today')")
  const working = state()
  const failed = await use(dsh.home, '--profile', 'headless')
  expect(failed).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/Not today.*does not boot.*back as it was/s),
  })
  expect(state()).toEqual(working)
  expect(await answer()).toBe('two!')
})

test('the default profile is web, in a home that need not exist', async () => {
  using folder = tempFolder()
  answerWith('one')
  expect(await use(join(folder.path, 'my home'))).toMatchObject({ exitCode: 0, stderr: '' })
  expect(existsSync(join(folder.path, 'my home/profiles/web/node_modules/dsh-say/lib/index.js'))).toBe(true)
})
