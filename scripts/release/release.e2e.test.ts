import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, expect, vi } from 'vitest'
import { KIT_ROOT } from '../../generators/files.ts'
import { run } from '../../generators/programs.ts'
import { edit, editJson, snapshot } from '../../generators/test/folders.ts'
import { Dsh, writeFiles } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../scratch-workspace.ts'
import { GIT_IDENTITY } from '../test-setup/kit-install.ts'
import { startRegistry } from '../test-setup/registry.ts'

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  registry: async ({}, use) => {
    await using registry = await startRegistry()
    for (const [name, value] of Object.entries({ ...registry.env, ...GIT_IDENTITY })) vi.stubEnv(name, value)
    await use(registry)
    vi.unstubAllEnvs()
  },
  workspace: async ({ registry: _registry }, use) => {
    using workspace = scratchWorkspace({
      'pnpm-workspace.yaml': 'packages: [packages/*]',
      '.changeset/config.json': readFileSync(join(KIT_ROOT, '.changeset/config.json')),
    })
    for (const name of ['one', 'two']) await workspace.kit('generate', 'tool', name, '--no-install')
    await use(workspace)
  },
})
const answering = (text) => `export const run = (): string => ${JSON.stringify(text)}`
const ECHOING = 'export const run = <Args>(args: Args): Args => ({ ...args })'
const sources = (root) => Object.entries(snapshot(root)).filter(([path]) => !path.includes('/lib/'))

test('an interrupted release goes on where it stopped, and the next one takes only what has a changeset', async ({
  workspace,
  registry,
}) => {
  const { root } = workspace
  const before = sources(root)
  expect((await workspace.kit('release', '--dry-run')).stdout).toContain('@scratch/one  0.0.0 -> 0.1.0')
  expect(sources(root)).toEqual(before)

  registry.refused.add('@scratch/two')
  expect(await workspace.kit('release')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('@scratch/two@0.1.0 was not published'),
  })
  registry.refused.clear()
  expect(await workspace.kit('release')).toMatchObject({ exitCode: 0 })
  expect((await workspace.kit('release')).stdout).toBe('Nothing to release.\n')

  writeFiles(root, {
    'packages/one/src/handler.ts': ECHOING,
    'packages/two/src/handler.ts': answering('unfinished'),
    '.changeset/fix.md': '---\n"@scratch/one": patch\n---\n\nSay new.\n',
  })
  expect((await workspace.kit('release')).stdout).toContain('@scratch/two has changed and has no changeset')
  expect(await registry.versionsOf('@scratch/one')).toEqual(['0.1.0', '0.1.1'])
  expect(await registry.versionsOf('@scratch/two')).toEqual(['0.1.0'])
  expect(snapshot(root)['packages/one/CHANGELOG.md']).toMatch(/## 0.1.1.*Say new.*## 0.1.0.*First release/s)
  expect(await workspace.kit('generate', 'sync', '--check')).toMatchObject({ exitCode: 0 })
})

test.for([
  ['drift', (dir) => edit(dir, 'README.md', (text) => text.replace('A plugin for', 'For')), 'out of step'],
  [
    'a host package as a dependency',
    (dir) => editJson(dir, 'package.json', { dependencies: { '@deepseek-ai/dsh-tools': '*' } }),
    'peerDependencies',
  ],
  ['a publint error', (dir) => editJson(dir, 'package.json', { bin: { two: './gone.js' } }), 'publint'],
  [
    'no licence notices',
    (dir) => edit(dir, 'package.json', (text) => text.replace('"lib",', '"lib", "!lib/*.md",')),
    'THIRD-PARTY-NOTICES.md is not in',
  ],
  [
    'a plugin that stops the boot',
    (dir) => writeFiles(dir, { 'src/handler.ts': `${answering('')}\nJSON.parse('{oops')` }),
    '@scratch/two cannot be released',
  ],
  [
    'an import that a later host lacks',
    (dir) =>
      writeFiles(dir, { 'src/handler.ts': `import { CallId } from '@deepseek-ai/dsh-llm'\nCallId('x')\n${ECHOING}` }),
    /FAIL\W+0\.2\.0\W+packages\/two\/test\/examples\.test\.ts/,
  ],
])('%s in one package means that none is published', async ([, spoil, message], { workspace, registry }) => {
  spoil(join(workspace.root, 'packages/two'))
  const { exitCode, stderr } = await workspace.kit('release')
  expect(stderr).toMatch(message)
  expect(exitCode).toBe(1)
  expect(await registry.versionsOf('@scratch/one')).toEqual([])
})

test('--dsh boots each tarball in that dsh too', async ({ workspace, registry }) => {
  // The stand-in loads no plugin.
  const result = await workspace.kit('release', '--dsh', join(KIT_ROOT, 'runtime/harness/test/later-dsh.js'))
  expect(result.stderr).toMatch(/later-dsh.js: dsh booted, but did not offer the tool/)
  expect(await registry.versionsOf('@scratch/one')).toEqual([])
})

test('--git makes tags that dsh installs with no build step', async ({ workspace, registry }) => {
  const { root } = workspace
  expect((await workspace.kit('release', '--git')).stderr).toContain('needs a git repository')
  await run('git', ['init'], root)
  await run('git', ['commit', '--allow-empty', '--no-gpg-sign', '--message', 'Start'], root)
  expect(await workspace.kit('release', '--git')).toMatchObject({ exitCode: 0 })
  expect(await run('git', ['tag'], root)).toBe('one-v0.1.0\ntwo-v0.1.0\n')
  expect(await run('git', ['ls-files'], root)).toBe('')
  expect((await workspace.kit('release', '--git')).stdout).toBe('Nothing to release.\n')
  expect(await registry.versionsOf('@scratch/one')).toEqual([])

  await using dsh = await Dsh.create()
  await dsh.install([`git+file://${root}#one-v0.1.0`])
  expect((await dsh.run([{ name: 'one', arguments: {} }])).results).toEqual(['{}'])
})
