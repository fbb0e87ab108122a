import { copyFileSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, expect } from 'vitest'
import { KIT_ROOT } from '../../generators/files.ts'
import { kindNames } from '../../generators/kind.ts'
import { binOf, run } from '../../generators/programs.ts'
import { edit, editJson } from '../../generators/test/folders.ts'
import { REQUIRED_FLAGS } from '../../generators/test/kind-flags.ts'
import { Dsh, writeFiles } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../scratch-workspace.ts'
import { packPackage } from './pack.ts'

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  workspace: async ({}, use) => {
    using workspace = scratchWorkspace()
    await workspace.kit('generate', 'tool', 'greet', '--param', 'who:string', '--no-install')
    await use(workspace)
  },
  dir: ({ workspace }, use) => use(join(workspace.root, 'packages/greet')),
})
const handler = (body, imports = '') => ({
  'src/handler.ts': `${imports}\nimport type { Args, Result } from './types.ts'\nexport async function run(args: Args): Promise<Result> { ${body} }`,
})

test('an untouched package of each kind type-checks, lints, builds and passes its tests', async ({
  workspace,
  dir,
}) => {
  for (const kind of kindNames()) {
    const flags = ['--kind', kind, ...(REQUIRED_FLAGS[kind] ?? []), '--no-install']
    expect(await workspace.kit('generate', 'tool', `my-${kind}`, ...flags)).toMatchObject({ exitCode: 0, stderr: '' })
  }
  for (const [tool, ...args] of [
    ['oxlint', '--deny-warnings'],
    ['oxfmt', '--check'],
  ]) {
    copyFileSync(join(KIT_ROOT, `.${tool}rc.json`), join(workspace.root, `.${tool}rc.json`))
    await run(process.execPath, [binOf(KIT_ROOT, tool), ...args, 'packages'], workspace.root)
  }
  expect(await workspace.kit('typecheck')).toMatchObject({ exitCode: 0, stdout: '' })
  expect(await workspace.kit('test')).toMatchObject({ exitCode: 0 })
  const ownRun = await run('pnpm', ['-C', dir, 'test'], workspace.root)
  expect(ownRun).toContain('greet')
  expect(ownRun).not.toContain('my-function')
})

test('only what changed is built again', async ({ workspace, dir }) => {
  const build = async () => (await workspace.kit('build')).stdout
  expect(await build()).toContain('1 built')
  await workspace.kit('generate', 'tool', 'other', '--no-install')
  expect(await build()).toBe('1 built, 1 unchanged: other\n')
  expect(await build()).toContain('0 built')
  writeFiles(workspace.root, { 'common.ts': 'export const word = "a"' })
  writeFiles(dir, handler('return word', 'import { word } from "../../../common.ts"'))
  expect(await build()).toBe('1 built, 1 unchanged: greet\n')
  writeFiles(workspace.root, { 'common.ts': 'export const word = "b"' })
  expect(await build()).toBe('1 built, 1 unchanged: greet\n')
  rmSync(join(dir, 'lib'), { recursive: true })
  expect(await build()).toBe('1 built, 1 unchanged: greet\n')
})

test.for([
  [{ dependencies: { '@deepseek-ai/dsh-tools': '0.1.0-rc.8' } }, 'Move it to peerDependencies'],
  [{ optionalDependencies: { '@deepseek-ai/cordis': '4' } }, 'Move it to peerDependencies'],
  [{ dependencies: { '@dsh-kit/runtime': '*' } }, 'where users cannot install it from'],
  [{ scripts: { build: 'dsh-kit build', test: 'dsh-kit test', prepare: 'x' } }, 'the prepare script would block'],
  [{ bundleDependencies: [] }, 'can hide packages'],
  [{ exports: './lib/index.js' }, 'out of step'],
])('the manifest fault %j fails the build', async ([keys, message], { workspace, dir }) => {
  editJson(dir, 'package.json', keys)
  expect(await workspace.kit('build')).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(message) })
})

test.for([
  ['a Map in the result', handler('return new Map()'), /handler.ts.*Map/],
  ['an argument that the spec lacks', handler('return args.whom'), /'whom' does not exist/],
  [
    'a host package that is no peer',
    handler('return String(Session)', 'import { Session } from "@deepseek-ai/dsh-session"'),
    /dsh-session.*peerDependencies/s,
  ],
  [
    'such a package that is imported at the first call',
    handler('return import("@deepseek-ai/dsh-session").then(() => "")'),
    /dsh-session.*peerDependencies/s,
  ],
  [
    'a file that is not there',
    handler('return String(new URL("./gone.wasm", import.meta.url))'),
    /gone.wasm, which does not exist/,
  ],
])('%s fails the build', async ([, files, message], { workspace, dir }) => {
  writeFiles(dir, files)
  expect(await workspace.kit('build')).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(message) })
})

test('a type error outside the package does not blame its handler', async ({ workspace, dir }) => {
  writeFiles(workspace.root, { 'common.ts': 'export const word: string = 1' })
  writeFiles(dir, handler('return word', 'import { word } from "../../../common.ts"'))
  const { stderr } = await workspace.kit('build')
  expect(stderr).toMatch(/common.ts.*None is in a package's own source/s)
  expect(stderr).not.toContain('A handler must')
})

test('a result that drifts from the output schema fails the build', async ({ workspace, dir }) => {
  edit(dir, 'tool.yml', (text) =>
    text.replace(/output:.*/s, 'output: {type: object, properties: {n: {type: integer, required: true}}}'),
  )
  writeFiles(dir, handler('return { n: "1" }'))
  await workspace.kit('generate', 'sync')
  expect((await workspace.kit('build')).stderr).toContain("'string' is not assignable to type 'number'")
})

test('workers, data files and inlined libraries are in the tarball, with their licences', async ({
  workspace,
  dir,
}) => {
  const imports = `import { once } from 'node:events'; import { readFileSync } from 'node:fs'; import { Worker } from 'node:worker_threads'`
  const body = `const [said] = await once(new Worker(new URL('./worker.ts', import.meta.url)), 'message')
    return '中文 ' + readFileSync(new URL('../data/word.txt', import.meta.url), 'utf8') + said + args.who`
  const worker = `import { parentPort } from 'node:worker_threads'; import { parse } from 'yaml'; parentPort?.postMessage(parse('" from "'))`
  writeFiles(dir, { ...handler(body, imports), 'src/worker.ts': worker, 'data/word.txt': 'hello' })
  await using dsh = await Dsh.create()
  await dsh.install([await packPackage('greet', workspace)])
  expect((await dsh.run([{ name: 'greet', arguments: { who: 'me' } }])).results).toEqual(['中文 hello from me'])
  const notices = join(dsh.home, 'profiles/headless/node_modules/@scratch/greet/lib/THIRD-PARTY-NOTICES.md')
  expect(readFileSync(notices, 'utf8')).toMatch(/## yaml\n\nLicence: ISC/)
})
