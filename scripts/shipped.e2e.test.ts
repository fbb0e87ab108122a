import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { mapInParallel } from '../generators/in-parallel.ts'
import { readPackage } from '../generators/package.ts'
import { run } from '../generators/programs.ts'
import { findWorkspace } from '../generators/workspace.ts'
import { writeFiles } from '../runtime/harness/folder.ts'
import { Dsh } from '../runtime/testing/index.ts'
import { packPackage } from './build/pack.ts'
import { KIT_BIN } from './scratch-workspace.ts'
import { GIT_IDENTITY, OLDEST_NODE } from './test-setup/kit-install.ts'

let tarballs
beforeAll(async () => {
  const { spec } = await readPackage(findWorkspace(), 'git')
  tarballs = await mapInParallel(['json', 'custom-tool', 'git', ...spec.members], (folder) => packPackage(folder))
})

test('a release of the shipped packages can be planned', async () => {
  const plan = await run(process.execPath, [KIT_BIN, 'release', '--dry-run', '--no-publish'], findWorkspace().root)
  expect(plan).toContain('Dry run: nothing was changed.')
})

const body = 'return new Intl.NumberFormat("de").format(JSON.parse(await fs.readFile("data.json")).list[0])'
const STEPS = [
  ['json', { file: 'data.json', query: 'max(list)', syntax: 'jmespath' }, /^1234$/],
  ['git_diff', { patch: true }, /\+edited/],
  ['bash', { command: 'git reset --hard', description: 'Reset' }, /^Error: .*reset-hard/s],
  [
    'custom_tool_create',
    { name: 'first', description: 'First', parameters: { type: 'object' }, code: body, scope: 'workspace' },
    /first/,
  ],
  ['first', {}, /^1\.234$/],
]

async function play(dsh, profile, script) {
  if (profile === 'headless') return dsh.run(script)
  await using web = await dsh.web()
  const transcript = dsh.model.play(script)
  const { sessionId } = await web.api('session.create', { cwd: dsh.workspace })
  await web.api('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text: 'Go.' }] })
  await expect.poll(() => transcript.results, { timeout: 120_000 }).toHaveLength(script.length)
  expect((await fetch(`${web.url}/plugins/@dsh-kit/custom-tool/client.js`)).status).toBe(200)
  return transcript
}

test.each([
  ['headless', 'v22.19.', OLDEST_NODE],
  ['web', 'v22.19.', OLDEST_NODE],
  ['headless', process.version, process.execPath],
  ['web', process.version, process.execPath],
])('every shipped package together, in the %s profile on Node %s', async (profile, version, node) => {
  await using dsh = await Dsh.create({ node, files: { 'data.json': '{"list":[1234,5]}', 'note.txt': 'saved\n' } })
  expect(await run(node, ['--version'], dsh.workspace)).toContain(version)
  for (const args of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '-m', 'Start']])
    await run('git', args, dsh.workspace, { env: GIT_IDENTITY })
  writeFiles(dsh.workspace, { 'note.txt': 'edited\n' })
  await dsh.install(tarballs, profile)
  expect((await dsh.exec(['--profile', profile, '--dump-config'])).stdout).toMatch(/tool-git/)

  const { results, first } = await play(
    dsh,
    profile,
    STEPS.map(([name, args]) => ({ name, arguments: args })),
  )
  expect(results).toEqual(STEPS.map(([, , text]) => expect.stringMatching(text)))
  expect(first.tools.filter((tool) => tool.function.name.startsWith('git_'))).toHaveLength(22)
  expect(readFileSync(join(dsh.workspace, 'note.txt'), 'utf8')).toBe('edited\n')
})
