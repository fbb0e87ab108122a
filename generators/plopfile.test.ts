// docs/extending.md is run as a test too, and covers a workspace's own kind.
import { x } from 'tinyexec'
import { expect, test } from 'vitest'
import { writeFiles } from '../runtime/testing/index.ts'
import { scratchWorkspace } from '../scripts/scratch-workspace.ts'
import { binOf } from './programs.ts'
import { snapshot } from './test/folders.ts'

const plopfile = (name) => `export default async function (plop) {
  await plop.load('dsh-kit/plop')
  plop.setGenerator('${name}', {
    description: 'write a note',
    prompts: [{ type: 'input', name: 'title' }, { type: 'input', name: 'by', default: 'me' }, { type: 'confirm', name: 'draft', default: false }],
    actions: [{ type: 'add', path: '{{title}}.md', template: 'by {{by}}{{#if draft}}?{{/if}}' }],
  })
}`

test("a workspace's own generator is listed beside the kit's, and takes its answers as flags", async () => {
  using workspace = scratchWorkspace({ 'plopfile.ts': plopfile('note') })
  expect((await workspace.kit('generate', '--help')).stdout).toMatch(/tool +make a new package.*note +write a note/s)
  expect((await workspace.kit('generate', 'note')).stderr).toContain('--title <value>')
  await workspace.kit('generate', 'note', 'first')
  expect(snapshot(workspace.root)['first.md']).toBe('by me')
  await workspace.kit('generate', 'note', 'second', '--draft', '--yes')
  expect(snapshot(workspace.root)['second.md']).toBe('by me?')
  expect(await workspace.kit('generate', 'note', '--title', 'first')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('exists'),
  })
})

test("an own generator may take the name of one of the kit's", async () => {
  using workspace = scratchWorkspace({ 'plopfile.ts': plopfile('tool') })
  await workspace.kit('generate', 'tool', 'mine', '--by', 'you')
  expect(snapshot(workspace.root)['mine.md']).toBe('by you')
})

test("plop's own command runs the kit's generators, and text stays text", async () => {
  using workspace = scratchWorkspace({ 'plopfile.ts': plopfile('note') })
  const args = [binOf(workspace.root, 'plop'), 'tool', 'greet', '--description', 'a <b> & {{c}}', '--no-install']
  expect(await x(process.execPath, args, { nodeOptions: { cwd: workspace.root } })).toMatchObject({ exitCode: 0 })
  expect(JSON.parse(snapshot(workspace.root)['packages/greet/package.json']).description).toBe('a <b> & {{c}}')
})

test("a workspace's templates and partials override the kit's, however they were saved", async () => {
  using workspace = scratchWorkspace({ 'templates/partials/banner.hbs': '\uFEFF// Ours: {{name}}\r\n' })
  await workspace.kit('generate', 'tool', 'greet', '--no-install')
  expect(snapshot(workspace.root)['packages/greet/src/index.ts']).toMatch(/^\/\/ Ours: @scratch\/greet\nimport/)
  writeFiles(workspace.root, { 'templates/partials/banner.hbs': '{{nmae}}' })
  expect((await workspace.kit('generate', 'sync')).stderr).toMatch(/banner.hbs: "nmae" not defined/)
})

test.each([
  ['plopfile.ts', 'export default () => { throw new Error("oops") }', /oops.*plopfile.ts:1/s],
  ['generators/kinds/mine.ts', 'export const helper = 1', /mine.ts must have "export default defineKind/],
])('a broken %s is named', async (path, text, message) => {
  using workspace = scratchWorkspace({ [path]: text })
  expect(await workspace.kit('generate', 'tool', 'x', '--kind', 'mine')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(message),
  })
})

test('an answer that is given twice is refused', async () => {
  using workspace = scratchWorkspace({ 'plopfile.ts': plopfile('note') })
  expect(await workspace.kit('generate', 'note', '--title', 'two', 'words')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('"words" would answer title, which --title does too'),
  })
})
