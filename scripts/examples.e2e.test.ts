// The packages under examples/, as an author would build them and a user would run them.
import { appendFileSync, cpSync, globSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { KIT_ROOT } from '../generators/files.ts'
import { readPackage } from '../generators/package.ts'
import { binOf, run } from '../generators/programs.ts'
import { SettingsPage } from '../packages/custom-tool/test/settings-page.ts'
import { Dsh, launchBrowser, writeFiles } from '../runtime/testing/index.ts'
import { packPackage } from './build/pack.ts'
import { verifyTarball } from './release/verify.ts'
import { scratchWorkspace } from './scratch-workspace.ts'

const EXAMPLES = ['notes', 'memory', 'swatch']
const workspace = scratchWorkspace()
const tarballs = {}
let testOutput

/** Every kind of field, a secret, a service that only the web profile has, and one that its examples need. */
const PROBE = {
  'tool.yml': `formatVersion: 1
kind: function
name: probe
description: Gives its config.
inject: [webServer, fs]
settingsPage: true
credentials: [PROBE_TOKEN]
config:
  apiKey: { type: string, secret: true }
  loud: { type: boolean, default: false }
  tags: { type: array, items: { type: string }, default: [] }
  pool: { type: object, properties: { size: { type: integer, default: 1 } } }
parameters: { file: { type: string } }
examples:
  - { files: { a.txt: four }, arguments: { file: a.txt }, result: 4 }
  - { arguments: { file: gone.txt }, error: not found }
`,
  'src/setup.ts': 'export const setup = (config: { apiKey?: string }) => config.apiKey?.length ?? 0',
  'src/handler.ts': `import type { Call } from './types.ts'
export const run = async ({ file }: { file?: string }, call: Call) => file ? (await call.file(file)).size ?? 0 : ({ ...call.config, keyLength: call.state, token: (await call.credential('PROBE_TOKEN')) ?? '' })`,
}

/** Its emitted test loads members that have a page, a skill and a service of their own. */
const BUNDLE = 'formatVersion: 1\nkind: bundle\nname: all\ndescription: All.\nmembers: [memory, probe]'

beforeAll(async () => {
  for (const name of EXAMPLES)
    cpSync(join(KIT_ROOT, 'examples', name), join(workspace.root, 'packages', name), { recursive: true })
  appendFileSync(join(workspace.root, 'packages/swatch/tool.yml'), 'rows: [{ id: tool-todo, disabled: true }]\n')
  writeFiles(join(workspace.root, 'packages/probe'), PROBE)
  writeFiles(workspace.root, { 'packages/all/tool.yml': BUNDLE })
  for (const command of ['generate sync', 'test --host 0.1.0-rc.8']) {
    const { exitCode, stdout, stderr } = await workspace.kit(...command.split(' '))
    if (exitCode !== 0) throw new Error(stdout + stderr)
    testOutput = stdout + stderr
  }
  for (const name of [...EXAMPLES, 'probe']) tarballs[name] = await packPackage(name, workspace)
})
afterAll(() => workspace[Symbol.dispose]())

const systemPromptOf = (request) => request.messages.find(({ role }) => role === 'system').content

test.each(EXAMPLES)('%s is under 100 lines', (name) => {
  const files = globSync(join(KIT_ROOT, 'examples', name, '**/*.*'))
  expect(files.flatMap((file) => readFileSync(file, 'utf8').trimEnd().split('\n')).length).toBeLessThan(100)
})

test('a failure that an example expects is not logged', () => {
  expect(testOutput).not.toContain('ToolError')
})

test("what is emitted for them passes a workspace's linter", async () => {
  const flags = ['--deny-warnings', '--config', join(KIT_ROOT, '.oxlintrc.json')]
  const entries = globSync('packages/*/{src/index,src/types,client/index,test/*}.ts', { cwd: workspace.root })
  await expect(
    run(process.execPath, [binOf(KIT_ROOT, 'oxlint'), ...flags, ...entries], workspace.root),
  ).resolves.toBeDefined()
})

test('headless dsh runs the examples, and boots beside a plugin whose service it lacks', async () => {
  await using dsh = await Dsh.create({ seesImages: true })
  await dsh.install(Object.values(tarballs))
  const first = await dsh.run([
    { name: 'notes_add', arguments: { text: 'Buy tea' } },
    { name: 'memory_save', arguments: { topic: 'syntax', fact: 'Writes {{name}} in templates' } },
    { name: 'skill', arguments: { name: 'tidy-memory' } },
    { name: 'swatch', arguments: { colors: ['#3f63d9'] } },
  ])
  expect(first.results).toEqual([
    '1',
    'Remembered.',
    expect.stringContaining('Show the user each fact'),
    expect.stringContaining('swatch.png'),
  ])
  expect(first.stderr).toContain('scratch-probe is off, because this profile lacks the service webServer')
  expect(JSON.stringify(first.first.tools)).not.toContain('"todo_write"')
  expect(systemPromptOf(first.first)).toContain('Use notes_add for anything')
  expect(systemPromptOf(first.last)).toContain('- syntax: Writes {{name}} in templates')
  expect(JSON.stringify(first.last)).toContain('data:image/png;base64,')

  // After a restart, and with a model that takes no images.
  writeFiles(dsh.home, { 'cordis.patch.yml': '[]' })
  const second = await dsh.run([
    { name: 'notes_find', arguments: {} },
    { name: 'swatch', arguments: { colors: ['#3f63d9'] } },
  ])
  expect(second.results).toEqual([
    '[{"id":1,"text":"Buy tea"}]',
    expect.stringContaining('the current model takes no images'),
  ])
  expect(systemPromptOf(second.first)).toContain('- syntax:')
})

test('a plugin that needs a service of dsh web can be released', async () => {
  await expect(verifyTarball(await readPackage(workspace, 'probe'), tarballs.probe)).resolves.toBeUndefined()
})

test('try shows an image to the model, and keeps its file', async () => {
  const { exitCode, stdout, stderr } = await workspace.kit('try', 'swatch', '{"colors":["#3f63d9"]}')
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining('also received the image')])
  expect(readFileSync(/saved at (.*) \(/.exec(stdout)[1], 'latin1')).toMatch(/^.PNG/)
})

test('settings pages apply with no restart, in both languages and themes, and never show a secret', async () => {
  await using dsh = await Dsh.create()
  await dsh.install([tarballs.memory, tarballs.probe, await packPackage('git')], 'web')
  await using web = await dsh.web()
  await using browser = await launchBrowser()
  await using tab = await SettingsPage.visit(browser, web.url)
  const { page } = tab
  const form = page.locator('form.dks')
  const press = (name, on = page) => on.getByRole('button', { name, exact: true }).click()
  const save = () => press('Save').then(() => form.getByText('The changes are in use').waitFor())
  const received = []
  page.on('response', (response) => response.url().includes('-settings/') && received.push(response.text()))

  await press('Settings')
  await press('Probe')
  await form.getByLabel('Api key').fill('sk-first-secret')
  await form.getByLabel('PROBE_TOKEN').fill('tok-second-secret')
  await form.getByLabel('Loud').check()
  await form.getByLabel('Tags').fill('a\n\nb')
  await form.getByLabel('Pool').fill('{"sise": 2}')
  await press('Save')
  await form.getByText('"pool.sise" is not a setting').waitFor()
  await form.getByLabel('Pool').fill('{"size": 2}')
  await save()
  expect(await form.getByLabel('Api key').inputValue()).toBe('')
  await press('Memory')
  await form.getByLabel('Max facts').fill('1')
  await save()
  await press('Git tools')
  await form.getByLabel('reset-hard', { exact: true }).selectOption('allow')
  await save()
  await press('Close')

  const bash = (command) => ({ name: 'bash', arguments: { command, description: 'Tries git' } })
  const remember = (topic) => ({ name: 'memory_save', arguments: { topic, fact: 'yes' } })
  const transcript = dsh.model.play([
    { name: 'probe', arguments: {} },
    bash('git reset --hard'),
    bash('git clean -fd'),
    remember('older'),
    remember('newer'),
  ])
  await tab.say('Go.')
  await page.getByText('Done.').waitFor()
  expect(JSON.parse(transcript.results[0])).toEqual({
    apiKey: '[apiKey]',
    keyLength: 15,
    token: '[PROBE_TOKEN]',
    loud: true,
    tags: ['a', 'b'],
    pool: { size: 2 },
  })
  expect(transcript.results[1]).toContain('not a git repository')
  expect(transcript.results[2]).toMatch(/^Error: .*clean/s)
  expect(systemPromptOf(transcript.last)).toMatch(/What you know of the user:\n- newer: yes(?!\n- older)/)
  await tab.say('/memory ')
  await page.getByText('newer: yes').first().waitFor()

  expect((await Promise.all(received)).join()).not.toMatch(/first-secret|second-secret/)
  const stored = globSync(join(dsh.home, 'plugin-data/**/*.json')).map((file) => readFileSync(file, 'utf8'))
  expect(stored.join()).not.toMatch(/first-secret|second-secret/)
  expect(statSync(join(workspace.root, 'packages/probe/lib/client.js')).size).toBeLessThan(15_000)
  const colorOf = (on) => on.locator('form.dks h2').evaluate((heading) => getComputedStyle(heading).color)
  await press('Settings')
  await press('Memory')
  await using chinese = await SettingsPage.visit(browser, web.url, { locale: 'zh-CN', colorScheme: 'dark' })
  await press('设置', chinese.page)
  await press('记忆', chinese.page)
  expect(await chinese.page.getByLabel('条数上限').inputValue()).toBe('1')
  expect(await colorOf(chinese.page)).not.toBe(await colorOf(page))
  await press('重置', chinese.page)
  await press('保存', chinese.page)
  await chinese.page.getByText('已保存').waitFor()
  expect(await chinese.page.getByLabel('条数上限').inputValue()).toBe('20')
  expect([...tab.errors, ...chinese.errors]).toEqual([])
})
