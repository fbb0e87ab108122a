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
  expect((await kit.eject('only_here', '--workspace', kit.home)).stderr).toContain(`--workspace ${kit.project}`)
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
  expect((await kit.eject('reader', '--example', '{"word":""}')).stderr).toContain("line 2 of the example's file .env")
  expect(kit.wroteNothing()).toBe(true)
  expect((await kit.eject('tag_word', '--allow-secrets')).exitCode).toBe(0)
})

test('examples become passing tests, and running them changes nothing in the workspace', async () => {
  const code = `const text = await fs.readFile(args.word)
await fs.writeFile(args.word, text + '!')
return [await fs.readFile(args.word), await fs.list(), await fs.list('notes')]`
  const files = { 'notes/a.txt': 'one\r\n', 'notes/b.txt': 'private', 'other/c.txt': 'private' }
  using kit = await setUp(
    [
      { scope: 'workspace', code },
      { name: 'dice', code: 'return Math.random()' },
    ],
    files,
  )
  expect((await kit.eject('tag_word', '--example', '{"word":1}')).stderr).toContain('invalid arguments')
  expect((await kit.eject('tag_word', '--example', '{"word":"./notes/a.txt"}')).stdout).toContain(
    'publishes these files',
  )
  expect(parse(kit.read('tag-word/tool.yml')).examples[0].result).toMatchObject({
    0: 'one\r\n!',
    1: { length: 2 },
    2: { length: 2 },
  })
  expect(kit.read('tag-word/tool.yml')).not.toContain('private')
  expect(snapshot(kit.project)).toEqual(files)
  expect((await kit.eject('dice', '--example', '{"word":""}')).stdout).toContain('two different results')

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
  expect(stdout).toMatch(/18 passed/)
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
