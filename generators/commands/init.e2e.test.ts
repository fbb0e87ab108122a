import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Dsh, tempFolder, writeFiles } from '../../runtime/testing/index.ts'
import { KIT_BIN } from '../../scripts/scratch-workspace.ts'
import { followPage } from '../../scripts/test-setup/doc-pages.ts'
import { OFFLINE, copyCheckout, installKit, packCopy } from '../../scripts/test-setup/kit-install.ts'
import { startRegistry } from '../../scripts/test-setup/registry.ts'
import { KIT_ROOT } from '../files.ts'
import { kindNames } from '../kind.ts'
import { binOf, run } from '../programs.ts'
import { edit, editJson, snapshot } from '../test/folders.ts'
import { REQUIRED_FLAGS } from '../test/kind-flags.ts'

const LONG = { timeout: 900_000 }
const init = (cwd, ...args) => run(process.execPath, [KIT_BIN, 'init', ...args], cwd)

test('the scope comes from the folder or the flag, and nothing is overwritten', async () => {
  using here = tempFolder({ 'taken/notes.txt': 'mine' })
  const manifestIn = (folder) => JSON.parse(snapshot(join(here.path, folder))['package.json'])
  await init(here.path, 'My Tools', '--no-install')
  await init(here.path, 'other', '--scope', 'acme', '--no-install')
  expect(manifestIn('My Tools').dshKit.scope).toBe('@my-tools')
  expect(manifestIn('other')).toMatchObject({
    dshKit: { scope: '@acme' },
    packageManager: JSON.parse(readFileSync(join(KIT_ROOT, 'package.json'), 'utf8')).packageManager,
  })
  await expect(init(here.path, 'taken')).rejects.toThrow('not an empty folder')
  await expect(init(here.path, '工具')).rejects.toThrow('--scope')
  await expect(init(here.path, 'x', '--scope', 'A B')).rejects.toThrow('is not an npm scope')
  await expect(run(process.execPath, [KIT_BIN, 'build'], join(here.path, 'other'))).rejects.toThrow('Run: pnpm install')
  await expect(run(process.execPath, [KIT_BIN, 'build'], here.path)).rejects.toThrow('dsh-kit init')
})

test("npm installs a working kit from the repository's git URL", LONG, async () => {
  using here = tempFolder()
  const kit = await installKit(await copyCheckout(join(here.path, 'checkout')), join(here.path, 'kit'), OFFLINE)
  expect(await run(kit, ['init', 'acme', '--no-install'], here.path)).toContain('create  vendor/dsh-kit-')
})

test(
  "in a workspace made from the tarball, the tutorial and the README's example run, and every kind builds and passes",
  LONG,
  async () => {
    using here = tempFolder()
    const at = (name) => join(here.path, name)
    await copyCheckout(at('checkout'))
    await packCopy(at('checkout'), at('kit.tgz'))
    await run(await installKit(at('kit.tgz'), at('kit'), OFFLINE), ['init', 'my tools', '--yes'], here.path, {
      env: OFFLINE,
    })
    const root = at('my tools')
    const kit = (...args) => run(process.execPath, ['scripts/kit.mjs', ...args], root, { env: OFFLINE })

    await using registry = await startRegistry()
    const envFor = (command) => ({ ...(command.includes('release') ? registry.env : OFFLINE), DSH_HOME: at('home') })
    const type = (command) => run('sh', ['-c', command], root, { env: envFor(command) })
    expect(await followPage('docs/tutorial.md', root, type)).toMatch(/^358$[^]*the profile boots/m)
    expect(await registry.versionsOf('@my-tools/days-between')).toEqual(['0.1.0'])

    const [, example] = /^## Make a tool$.*?^```sh\n(.*?)^```$/ms.exec(
      readFileSync(join(KIT_ROOT, 'README.md'), 'utf8'),
    )
    expect(await run('sh', ['-ec', example], root, { env: OFFLINE })).toMatch(/^[\da-f]{40}$/m)

    // Not through scripts/kit.mjs, which would install again after each new package.
    const generate = (...args) =>
      run(process.execPath, [binOf(root, 'dsh-kit'), 'generate', 'tool', ...args, '--yes', '--no-install'], root)
    await generate('greet')
    for (const kind of kindNames()) await generate(`my-${kind}`, '--kind', kind, ...(REQUIRED_FLAGS[kind] ?? []))
    expect(await kit('build')).toContain(`${kindNames().length + 1} built`)
    expect(await kit('test')).toMatch(/Tests.*passed/)
    await kit('typecheck')

    // The kit's own types are whole there, although its errors would not be shown.
    await run(process.execPath, [binOf(root, 'typescript', 'tsc')], root)
    editJson(root, 'tsconfig.json', { compilerOptions: { exactOptionalPropertyTypes: true } })
    rmSync(join(root, 'packages/my-command/lib'), { recursive: true })
    expect(await kit('build')).toContain('1 built')
  },
)

test(
  'with the checkout gone an author generates, ejects, releases, upgrades the kit and releases again',
  LONG,
  async () => {
    using here = tempFolder()
    const at = (name) => join(here.path, name)
    await copyCheckout(at('checkout'))
    await packCopy(at('checkout'), at('kit.tgz'))
    editJson(at('checkout'), 'package.json', { version: '9.0.0' })
    edit(at('checkout'), 'runtime/core/result.ts', (text) =>
      text.replace('JSON.stringify(value)', '`upgraded ${JSON.stringify(value)}`'),
    )
    edit(at('checkout'), 'templates/partials/readme-head.hbs', (text) => `${text}\nFrom the new kit.\n`)
    await packCopy(at('checkout'), at('next-kit.tgz'))
    await run(await installKit(at('kit.tgz'), at('kit'), OFFLINE), ['init', 'acme', '--yes'], here.path, {
      env: OFFLINE,
    })
    for (const name of ['checkout', 'kit', 'kit.tgz']) rmSync(at(name), { recursive: true })

    await using registry = await startRegistry()
    const pnpm = (...args) => run('pnpm', args, at('acme'), { env: args[0] === 'release' ? registry.env : OFFLINE })
    const handler =
      "import type { Args, Result } from './types.ts'\nexport const run = (args: Args): Result => ({ ...args })\n"
    await pnpm('test')
    await pnpm('generate', 'tool', 'echo-back', '--param', 'text:string', '--yes')
    writeFiles(at('acme'), { 'packages/echo-back/src/handler.ts': handler })
    writeFiles(here.path, {
      'home/custom-tools/global/twice.json': '{"name":"twice","description":"Doubles.","code":"return args.n * 2"}',
    })
    await pnpm('generate', 'eject', 'twice', '--dsh-home', at('home'), '--example', '{"n":2}', '--yes')
    expect(await pnpm('build')).toContain('2 built')
    await run('bash', ['.ci/run'], at('acme'), { env: OFFLINE })
    expect(await pnpm('try', 'echo-back', '{"text":"hi"}')).toContain('{"text":"hi"}')
    await pnpm('release')

    await using dsh = await Dsh.create({ env: registry.env })
    const answer = async () => (await dsh.run([{ name: 'echo_back', arguments: { text: 'hi' } }])).results[0]
    await dsh.install(['@acme/echo-back'])
    expect(await answer()).toBe('{"text":"hi"}')

    await pnpm('add', '--workspace-root', '--save-dev', at('next-kit.tgz'))
    await pnpm('generate', 'sync')
    expect(snapshot(at('acme/packages/echo-back'))).toMatchObject({
      'README.md': expect.stringContaining('From the new kit.'),
      'package.json': expect.stringContaining('"version": "0.1.0"'),
      'src/handler.ts': handler,
    })
    expect(await pnpm('release')).toContain('@acme/echo-back  0.1.0 -> 0.1.1')
    await dsh.install(['@acme/echo-back@0.1.1'])
    expect(await answer()).toBe('upgraded {"text":"hi"}')

    await dsh.exec(['plugin', '--profile', 'headless', 'remove', '@acme/echo-back'])
    expect(await answer()).toContain('unknown tool')
  },
)
