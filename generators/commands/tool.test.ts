import { createRequire } from 'node:module'
import { stripVTControlCharacters } from 'node:util'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { KIT_BIN, scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { snapshot } from '../test/folders.ts'

test('flags become the spec', async () => {
  using workspace = scratchWorkspace()
  const flags = [
    '--description',
    'Counts.',
    '--param',
    'path:string',
    '--param',
    'top?:Integer[]:How many: at most',
    '--no-install',
  ]
  expect(await workspace.kit('generate', 'tool', 'word-count', ...flags)).toMatchObject({ exitCode: 0 })
  const files = snapshot(workspace.root)
  expect(parse(files['packages/word-count/tool.yml'])).toMatchObject({
    formatVersion: 1,
    kind: 'function',
    name: 'word_count',
    description: 'Counts.',
    parameters: {
      path: { type: 'string', required: true },
      top: { type: 'array', items: { type: 'integer' }, description: 'How many: at most' },
    },
  })
  expect(parse(files['packages/word-count/cordis.patch.yml'])).toEqual([
    { insert: [{ id: 'scratch-word-count', name: '@scratch/word-count' }] },
  ])
  expect(files['.changeset/add-word-count.md']).toContain('"@scratch/word-count": minor')
})

test.each([
  [[], 'The generator is missing'],
  [['tool'], /no terminal to ask on. Add:\n {2}<name>/],
  [['tool', 'My_Tool'], 'as in "my-tool"'],
  [['tool', '../up'], 'is not a valid name'],
  [['tool', 'web-search'], '"web_search" is a built-in tool'],
  [['tool', 'taken'], 'packages/taken already exists'],
  [['tool', 'a', '--kind', 'nope'], 'There is no kind "nope"'],
  [['tool', 'a', '--param', 'x:text'], '"x:text" is not a parameter'],
  [['tool', 'a', '--param', 'x:string', '--param', 'x?:number'], 'given twice'],
  [['tool', 'a', '--description', ' '], /tool.yml:5:1: description is empty/],
  [['tool', 'a', '--description', 'two', 'words'], 'Unexpected argument "words"'],
  [['tool', 'a', '--colour'], "Unknown option '--colour'"],
])('generate %j is refused and writes nothing', async (args, message) => {
  using workspace = scratchWorkspace({ 'packages/taken/notes.txt': 'mine' })
  const before = snapshot(workspace.root)
  const { exitCode, stderr } = await workspace.kit('generate', ...args)
  expect(stderr).toMatch(message)
  expect(exitCode).toBe(1)
  expect(snapshot(workspace.root)).toEqual(before)
})

test("a changeset of the author's is kept, though it has the name that a new package's would get", async () => {
  const theirs = '---\n"@scratch/notes": minor\n---\n\nSearch the notes.\n'
  using workspace = scratchWorkspace({ '.changeset/add-search.md': theirs })
  await workspace.kit('generate', 'tool', 'search', '--no-install')
  expect(snapshot(workspace.root)).toMatchObject({
    '.changeset/add-search.md': theirs,
    '.changeset/add-search-2.md': expect.stringContaining('"@scratch/search": minor'),
  })
})

test('--dry-run prints the plan and writes nothing', async () => {
  using workspace = scratchWorkspace()
  const before = snapshot(workspace.root)
  expect((await workspace.kit('generate', 'tool', 'a', '--dry-run')).stdout).toContain(
    'create  packages/a/src/index.ts',
  )
  expect(snapshot(workspace.root)).toEqual(before)
})

test('on a terminal the menu asks, and prints the command that would have asked nothing', async () => {
  using workspace = scratchWorkspace()
  const pty = createRequire(createRequire(import.meta.url).resolve('@deepseek-ai/dsh-subprocess-local/package.json'))(
    'node-pty',
  )
  const terminal = pty.spawn(process.execPath, [KIT_BIN, 'generate', '--no-install'], {
    cwd: workspace.root,
    cols: 200,
  })
  let screen = ''
  terminal.onData((data) => (screen += stripVTControlCharacters(data)))
  const exited = new Promise((resolve) => terminal.onExit(resolve))
  const answer = async (prompt, keys) => {
    await expect.poll(() => screen, { timeout: 60_000 }).toMatch(prompt)
    screen = ''
    terminal.write(keys)
  }
  await answer('What do you want to do?', '\r')
  await answer('Package name', 'greet\r')
  await answer('Kind of package', '\r')
  await answer('What does it do?', "Says it's fine\r")
  await answer('Parameter', 'who?:string\r')
  await answer(/who\?:string\s+\? Parameter[^\n]*\) \s*$/, '\r')
  expect(await exited).toMatchObject({ exitCode: 0 })
  expect(screen).toContain(
    `pnpm generate tool greet --kind function --description 'Says it'\\''s fine' --param 'who?:string' --no-install --yes`,
  )
  expect(snapshot(workspace.root)['packages/greet/src/types.ts']).toContain('who?: string')
})
