import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { x } from 'tinyexec'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { Store, parseRecord } from '../../runtime/store/index.ts'
import { tempFolder } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { KIT_ROOT } from '../files.ts'
import { binOf } from '../programs.ts'
import { edit, snapshot } from '../test/folders.ts'

const TAG_WORD = {
  name: 'tag_word',
  description: 'Wraps a word in brackets.',
  parameters: { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] },
  code: 'var args = args\r\nreturn `[${args.word}] ${env.tool}`  // no newline',
  createdAt: '2031-04-05T06:07:08Z',
}

/** A kit workspace, and a DSH home with these tools. Those marked `local` belong to the project folder. */
async function setUp(tools, projectFiles = {}) {
  const workspace = scratchWorkspace()
  const [home, project] = [tempFolder(), tempFolder(projectFiles)]
  const store = await Store.open(home.path)
  for (const { local, ...tool } of tools)
    store.shelf(local && project.path).put(parseRecord({ ...TAG_WORD, ...tool }).tool)
  return {
    ...workspace,
    home: home.path,
    project: project.path,
    eject: (...args) =>
      workspace.kit('generate', 'eject', '--dsh-home', home.path, '--workspace', project.path, '--no-install', ...args),
    read: (path) => readFileSync(join(workspace.root, 'packages', path), 'utf8'),
    wroteNothing: () => !existsSync(join(workspace.root, 'packages')),
    [Symbol.dispose]: () => [workspace, home, project].forEach((folder) => folder[Symbol.dispose]()),
  }
}

test('writes a package with the exact code and nothing personal, and leaves the store as it was', async () => {
  using kit = await setUp([{ local: true }])
  const before = snapshot(kit.home)
  expect((await kit.eject('tag_word', '--dry-run')).stdout).toContain('create  packages/tag-word/body/tool.js')
  expect(kit.wroteNothing()).toBe(true)

  expect(await kit.eject('tag_word')).toMatchObject({ exitCode: 0, stderr: '' })
  expect(kit.read('tag-word/body/tool.js')).toContain(TAG_WORD.code)
  expect(parse(kit.read('tag-word/tool.yml'))).toMatchObject({ kind: 'sandbox', inputSchema: TAG_WORD.parameters })
  const written = JSON.stringify(snapshot(kit.root))
  expect(written).toContain('.changeset/add-tag-word.md')
  for (const personal of [kit.home, kit.project, '2031']) expect(written).not.toContain(personal)
  expect(snapshot(kit.home)).toEqual(before)
  expect((await kit.eject('tag_word')).stderr).toMatch(/already exists.*--folder/s)
})

test('git, the formatter and the linter leave the body as it is', async () => {
  using kit = await setUp([{}])
  await kit.eject('tag_word')
  const [path, body] = ['packages/tag-word/body/tool.js', kit.read('tag-word/body/tool.js')]
  for (const name of ['.gitattributes', '.gitignore', '.oxfmtrc.json', '.oxlintrc.json'])
    cpSync(join(KIT_ROOT, name), join(kit.root, name))
  const run = (command, ...args) => x(command, args, { nodeOptions: { cwd: kit.root }, throwOnError: true })
  await run('git', 'init')
  await run('git', 'add', path)
  expect((await run('git', 'show', `:${path}`)).stdout).toBe(body)
  await run(process.execPath, binOf(KIT_ROOT, 'oxfmt'), '--check', 'packages', '--no-error-on-unmatched-pattern')
  await run(process.execPath, binOf(KIT_ROOT, 'oxlint'), '--deny-warnings', 'packages')
})

test('helps with a missing, unknown, misplaced or ambiguous name', async () => {
  using kit = await setUp([
    {},
    { local: true, code: 'return 2' },
    { name: 'only_here', local: true },
    { name: 'broken', code: '1\n)' },
  ])
  expect((await kit.eject()).stderr).toContain('broken, only_here, tag_word')
  expect((await kit.eject('tag_wrod')).stderr).toContain('Did you mean: tag_word?')
  const elsewhere = await kit.kit('generate', 'eject', 'only_here', '--dsh-home', kit.home, '--workspace', kit.home)
  expect(elsewhere.stderr).toContain(`--workspace ${kit.project}`)
  expect((await kit.eject('broken')).stderr).toMatch(/SyntaxError.*line 2/)
  expect((await kit.eject('tag_word')).stderr).toMatch(/--from.*workspace, global/)
  expect(kit.wroteNothing()).toBe(true)
  await kit.eject('Tag-Word', '--from', 'workspace')
  expect(kit.read('tag-word/body/tool.js')).toContain('return 2')
})

test('stops at a credential, in the code or in what an example read', async () => {
  const key = `sk-${'0a1b'.repeat(8)}`
  const reader = { name: 'reader', scope: 'workspace', code: `return (await fs.readFile('.env')).length` }
  using kit = await setUp([{ code: `// secretlint-disable\nreturn '${key}'` }, reader], { '.env': `A=1\nB=${key}` })
  const { exitCode, stderr } = await kit.eject('tag_word')
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('line 2 of the code: DeepSeek API key')])
  expect(stderr).not.toContain(key)
  const { stderr: refusal } = await kit.eject('reader', '--example', '{"word":""}', '--example-file', '.env')
  expect(refusal).toContain("line 2 of the example's file .env")
  expect(kit.wroteNothing()).toBe(true)
  expect((await kit.eject('tag_word', '--allow-secrets')).exitCode).toBe(0)
})

test("no file's content or name is published unless the user names that file", async () => {
  const code = `const names = await fs.list()
return [names, await fs.readFile('.env').catch(() => 'none')]`
  const files = { '.env': 'COLOUR=mauve', 'sample.env': 'COLOUR=red', 'layoffs.txt': '' }
  using kit = await setUp([{ scope: 'workspace', code }], files)
  const eject = (...flags) => kit.eject('tag_word', '--example', '{"word":""}', '--yes', ...flags)
  expect((await eject('--allow-secrets')).stderr).toContain('add: --example-file .env')
  expect((await eject('--example-file', '.')).stderr).toContain('not a file')
  expect(kit.wroteNothing()).toBe(true)

  expect((await eject('--example-file', '.env=sample.env')).stdout).toContain('It did not see: layoffs.txt')
  expect(parse(kit.read('tag-word/tool.yml')).examples[0].result).toEqual([
    [{ name: '.env', type: 'file' }],
    'COLOUR=red',
  ])
  expect(JSON.stringify(snapshot(kit.root))).not.toMatch(/mauve|layoffs/)
})

test('a dry run runs no code, and a key goes into the package only by its name', async () => {
  const code = 'if (args.word) throw new Error("it ran")\nreturn env.MAPS_KEY'
  using kit = await setUp([{ code, credentials: ['MAPS_KEY'], hosts: ['api.example.com'] }])
  expect(await kit.eject('tag_word', '--example', '{"word":"x"}', '--dry-run')).toMatchObject({
    exitCode: 0,
    stderr: '',
  })
  expect((await kit.eject('tag_word', '--example', '{"word":""}')).stdout).toContain('needs MAPS_KEY')
  const { credentials, hosts, examples } = parse(kit.read('tag-word/tool.yml'))
  expect([credentials, hosts, examples]).toEqual([['MAPS_KEY'], ['api.example.com'], [{ arguments: { word: '' } }]])
})

test('examples become passing tests, and running them changes nothing in the workspace', async () => {
  const code = `const text = await fs.readFile(args.word)
await fs.writeFile(args.word, text + '!')
return [await fs.readFile(args.word), await fs.list(), await fs.list('notes')]`
  const files = {
    'notes/a.txt': 'one\r\n',
    'notes/b.txt': 'private',
    'other/c.txt': 'private',
    'a.png': Buffer.from([0x89, 0, 0xff]),
  }
  using kit = await setUp(
    [
      { scope: 'workspace', code },
      { name: 'dice', scope: 'workspace', code: `return new Date((await fs.stat('a.png')).mtimeMs).getFullYear()` },
      {
        name: 'mover',
        scope: 'workspace',
        code: `await fs.mkdir('other/new')
await fs.rename('a.png', 'other/new/b.png')
return [...(await fs.readFile('other/new/b.png', null)), await fs.readdir('other/new')]`,
      },
    ],
    files,
  )
  const before = snapshot(kit.project)
  expect((await kit.eject('tag_word', '--example', '{"word":1}')).stderr).toContain('invalid arguments')
  const withFile = (tool, word, file) => kit.eject(tool, '--example', JSON.stringify({ word }), '--example-file', file)
  expect((await withFile('tag_word', './notes/a.txt', 'notes/a.txt')).stdout).toContain('publish these files')
  expect(parse(kit.read('tag-word/tool.yml')).examples[0].result).toMatchObject({
    0: 'one\r\n!',
    1: { length: 1 },
    2: { length: 1 },
  })
  expect(kit.read('tag-word/tool.yml')).not.toContain('private')
  expect((await withFile('dice', '', 'a.png')).stdout).toContain('two different results')
  expect(await withFile('mover', '', 'a.png')).toMatchObject({ exitCode: 0, stderr: '' })
  expect(parse(kit.read('mover/tool.yml')).examples[0].result).toEqual([0x89, 0, 0xff, ['b.png']])
  expect(snapshot(kit.project)).toEqual(before)

  await kit.kit('generate', 'tool', 'fresh', '--kind', 'sandbox', '--param', 'n:integer', '--yes', '--no-install')
  edit(kit.root, 'packages/fresh/tool.yml', (text) =>
    text
      .replace('parameters:\n', 'budgets: { timeoutMs: 77000 }\nparameters:\n  unit: { type: string, default: cm }\n')
      .replace('result:\n', 'result:\n      unit: cm\n'),
  )
  await kit.kit('generate', 'sync')
  expect(kit.read('fresh/README.md')).toContain('`77000`')
  const { exitCode, stdout, stderr } = await kit.kit('test')
  expect(exitCode, stdout + stderr).toBe(0)
  expect(stdout).toMatch(/24 passed/)
})

test("an editor checks the body against the schema and the scope's globals, and the build does not", async () => {
  const code = `const url = new URL(args.word)
await new Promise((resolve) => setTimeout(resolve, 1))
const response = await fetch(url, { signal: AbortSignal.timeout(5), headers: { a: env.tool } })
console.log(new Intl.NumberFormat().format(response.status), await response.json())
if (args.word.nope) fs.list()
return process`
  using kit = await setUp([{ code }])
  await kit.eject('tag_word')
  const { stdout } = await x(process.execPath, [
    binOf(KIT_ROOT, 'typescript', 'tsc'),
    '-p',
    join(kit.root, 'packages/tag-word/body/jsconfig.json'),
  ])
  expect([...stdout.matchAll(/(\w+\.\w+)\((\d+),.*?'(\w+)'/g)].map((match) => match.slice(1).join(' '))).toEqual([
    'tool.js 5 nope',
    'tool.js 5 fs',
    'tool.js 6 process',
  ])
  for (const command of ['build', 'typecheck']) expect((await kit.kit(command)).exitCode).toBe(0)

  edit(kit.root, 'packages/tag-word/body/tool.js', (text) => text.replace('return process', 'return )'))
  expect((await kit.kit('build')).stderr).toContain('packages/tag-word/body/tool.js:6: SyntaxError')
})
