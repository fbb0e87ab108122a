import { statSync } from 'node:fs'
import { get } from 'node:http'
import { listStoredTools } from '@dsh-kit/runtime/store'
import { Dsh, launchBrowser, writeFiles } from '@dsh-kit/runtime/testing'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { packPackage } from '../../../scripts/build/pack.ts'
import { call, create, stored } from './records.ts'
import { SettingsPage } from './settings-page.ts'
import { eventually } from './web-session.ts'

// One dsh serves all the tests, in order. Each has a browser tab and tool names of its own.
let dsh, web, browser
beforeAll(async () => {
  dsh = await Dsh.create({ files: { 'README.md': 'one\nTODO two\n' } })
  await dsh.install([await packPackage('custom-tool')], 'web')
  web = await dsh.web()
  browser = await launchBrowser()
})
afterAll(async () => {
  for (const resource of [browser, web, dsh]) await resource?.[Symbol.asyncDispose]()
})

async function openSettings(options) {
  const settings = await SettingsPage.visit(browser, web.url, options)
  await settings.open()
  return settings
}
const storedTool = async (name) => (await listStoredTools(dsh.home, dsh.workspace)).find((entry) => entry.name === name)

async function modelCalls(settings, ...calls) {
  const transcript = dsh.model.play(calls)
  await settings.say('Go on.')
  await eventually(() => transcript.results.length).toBe(calls.length)
  return transcript.results
}

test('Monaco is fetched on the first edit, from dsh alone, and the starters run', async () => {
  expect(statSync(new URL('../lib/client.js', import.meta.url)).size).toBeLessThan(80_000)
  await using settings = await SettingsPage.visit(browser, web.url)
  const urls = []
  settings.page.on('request', (request) => urls.push(request.url()))
  await settings.open()
  await settings.sees('No tools yet')
  expect(urls.filter((url) => url.includes('/dsh-custom-tool/assets/'))).toEqual([])

  // fetch_json is left out: it would reach a public host.
  for (const [name, result] of Object.entries({
    count_words: '"words":3',
    time_in_zone: 'GMT+8',
    find_lines: 'TODO two',
  })) {
    await settings.section.getByRole('button', { name }).click()
    await settings.editor('code').locator('.view-lines').waitFor()
    await settings.press('Run')
    expect(await settings.section.locator('pre').textContent()).toContain(result)
    await settings.press('Cancel')
  }
  expect(urls.filter((url) => /^https?:/.test(url) && !url.startsWith(web.url))).toEqual([])
  expect(settings.errors).toEqual([])

  const editorUrl = urls.find((url) => url.endsWith('/editor.js'))
  expect((await fetch(editorUrl, { method: 'HEAD' })).headers.get('cache-control')).toContain('immutable')
  const { port, pathname } = new URL(editorUrl)
  for (const name of ['../../index.js', '..%2f..%2findex.js', '%2e%2e/%2e%2e/%2e%2e/package.json', '']) {
    const path = pathname.replace('editor.js', name)
    const response = await new Promise((resolve) => get({ host: '127.0.0.1', port, path }, resolve))
    expect(response.resume().statusCode, path).toBe(404)
  }
})

test('the channel refuses another origin', async () => {
  const body = JSON.stringify({ type: 'client-request', rpcId: '1', method: 'list', payload: {} })
  const statusFrom = async (origin) => {
    const headers = { 'content-type': 'application/json', origin }
    return (await fetch(`${web.url}/custom-tool/list`, { method: 'POST', headers, body })).status
  }
  expect([await statusFrom(web.url), await statusFrom('http://example.test')]).toEqual([200, 403])
})

test("the model's bash cannot post to the channel", async () => {
  await using settings = await SettingsPage.visit(browser, web.url)
  const command = `curl -s -H 'content-type: application/json' -d '{}' ${web.url}/custom-tool/list`
  const results = await modelCalls(settings, call('bash', { command, description: 'List the tools' }))
  expect(results).toEqual([expect.stringContaining('names the channel')])
})

test('a tool is written with completions, run, saved, called, and after a restart disabled and deleted', async () => {
  {
    await using settings = await openSettings()
    const { page, section } = settings
    await settings.press('New tool')
    await page.keyboard.type('shout')
    await section.getByLabel('Description').fill('Says it <b>loudly</b>.')
    await section.getByLabel('Available in').selectOption(dsh.workspace)
    await settings.write('parameters', '{"type":"object","properties":{"phrase":{"type":"string"}}}')
    await settings.write('code', 'return args.phrase + args.nope + (await fs.list()) + process.pid')
    const underlines = settings.editor('code').locator('.squiggly-error')
    await eventually(() => underlines.count()).toBe(3)
    await section.getByLabel('Scope').selectOption('workspace')
    await eventually(() => underlines.count()).toBe(2)

    await settings.write('code', 'console.log("hi")\nreturn args')
    await page.keyboard.type('.')
    await page.locator('.suggest-widget').getByText('phrase', { exact: true }).waitFor()
    await page.keyboard.press('Enter')
    await page.keyboard.insertText('.toUpperCase()')
    await settings
      .editor('code')
      .getByText('phrase')
      .hover({ position: { x: 60, y: 5 } })
    await page.locator('.monaco-hover').getByText('property').waitFor()
    await settings.press('Run')
    await settings.sees('Line 2: TypeError')
    await section.locator('.ct-failed-line').waitFor()
    await settings.write('sample', '{"phrase":"hey"}')
    await settings.press('Run')
    await settings.sees(/Returned in \d+ ms/)
    expect(await section.locator('pre').allTextContents()).toEqual(['HEY', 'hi'])

    await settings.press('Save')
    await settings.sees('Saved shout.')
    expect(await settings.row('shout').textContent()).toMatch(/Workspace: workspace.*Says it <b>loudly<\/b>/)
    await settings
      .row('shout')
      .getByRole('button', { name: /ejects/ })
      .click()
    await settings.sees('Copied.')
    expect(await page.evaluate('navigator.clipboard.readText()')).toBe(
      `pnpm generate eject shout --workspace ${dsh.workspace} --dsh-home ${dsh.home}`,
    )
    expect(await modelCalls(settings, call('shout', { phrase: 'a' }))).toEqual(['A'])
    expect(settings.errors).toEqual([])
  }
  await web[Symbol.asyncDispose]()
  web = await dsh.web()
  await using settings = await SettingsPage.visit(browser, web.url)
  expect(await modelCalls(settings, call('shout', { phrase: 'b' }))).toEqual(['B'])
  await settings.open()
  await settings.row('shout').getByRole('switch').press('Space')
  await settings.sees('Disabled shout.')
  expect(await modelCalls(settings, call('shout'))).toEqual([expect.stringContaining('unknown tool')])

  await settings.open()
  await settings.press('Delete shout')
  await settings.sees('Deleted shout.')
  expect(await storedTool('shout')).toBeUndefined()
  await settings.page.keyboard.press('Enter')
  await settings.row('shout').waitFor()
  expect((await storedTool('shout')).tool).toMatchObject({ enabled: false, source: 'user', scope: 'workspace' })
})

test("the host's panel rejects and approves a global tool, which another tab then shows", async () => {
  await using watcher = await openSettings()
  await using settings = await SettingsPage.visit(browser, web.url)
  const { results } = dsh.model.play([
    create('no', { location: 'global' }),
    create('yes', { location: 'global' }),
    call('yes'),
  ])
  await settings.say('Make them.')
  for (const [name, answer] of Object.entries({ no: 'Reject', yes: 'Allow once' })) {
    await settings.page
      .getByText(new RegExp(`global custom tool ${name},.*return '${name} ran'`, 's'))
      .first()
      .waitFor()
    expect(await settings.page.locator('[data-ct-approval]').innerText()).toContain(`\n1│ return '${name} ran'`)
    await settings.page.getByRole('button', { name: answer }).click()
  }
  await eventually(() => results).toEqual([expect.stringContaining('not approved'), expect.any(String), 'yes ran'])
  expect(await watcher.row('yes').textContent()).toContain('Model-made')
  expect(await watcher.row('no').count()).toBe(0)
})

test('a refused save names its fields, and the draft outlives Escape and a reload', async () => {
  await using settings = await openSettings()
  const { page, section } = settings
  await settings.press('New tool')
  await section.getByLabel('Name').fill('bash')
  await settings.write('parameters', '{"type":"object","minProps":1}')
  await settings.sees('schema.minProps is not a keyword')
  await settings.write('code', 'while (true) {}')
  await page.keyboard.press('ControlOrMeta+s')
  for (const text of ['Not saved.', 'name of a built-in', 'description is empty']) await settings.sees(text)

  await settings.write('parameters', '{}')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Tab')
  expect(await page.evaluate('document.activeElement.ariaLabel')).toBe('Code')
  await settings.press('Run')
  await settings.press('Cancel run')
  await settings.sees('Cancelled.')

  await page.keyboard.press('Escape')
  await section.waitFor({ state: 'detached' })
  await page.reload()
  await settings.open()
  await settings.sees(/while\s\(true\)/)
  await settings.press('Discard')
  await settings.press('Undo')
  await settings.press('Continue')
  expect(await section.getByLabel('Name').inputValue()).toBe('bash')
  expect(settings.errors).toEqual([])
})

test('a save over a newer change offers a choice, and can be undone', async () => {
  writeFiles(dsh.home, stored('shared', { source: 'model' }))
  await using settings = await openSettings()
  for (const [choice, code] of Object.entries({ 'Keep both': 'return 1', 'Save mine': 'return 2' })) {
    await settings.press('Edit shared')
    await settings.write('code', code)
    writeFiles(dsh.home, stored('shared', { source: 'model', code: `${code} + 10` }))
    await settings.press('Save')
    await settings.sees('changed elsewhere')
    await settings.press(choice)
    await settings.sees('Saved shared')
  }
  expect((await storedTool('shared_2')).tool.code).toBe('return 1')
  expect((await storedTool('shared')).tool).toMatchObject({ code: 'return 2', source: 'user' })
  await settings.press('Undo')
  await settings.sees('Undone.')
  expect((await storedTool('shared')).tool).toMatchObject({ code: 'return 2 + 10', source: 'model' })

  await settings.press('Duplicate shared')
  await settings.press('Save')
  await settings.section.getByLabel('Search tools').fill('SHARED_')
  await eventually(() => settings.section.locator('li .ct-name').allTextContents()).toEqual(['shared_2', 'shared_3'])
})

test('in Chinese and the dark theme, a broken tool is repaired, and a request for approval is in Chinese', async () => {
  writeFiles(dsh.home, stored('typo', { code: 'return )' }))
  await using settings = await openSettings({ locale: 'zh-CN', colorScheme: 'dark' })
  expect(await settings.row('typo').textContent()).toMatch(/有错误.*代码有语法错误/)
  await settings.press('编辑 typo')
  await settings.editor('code').locator('.monaco-editor.vs-dark').first().waitFor()
  await settings.page.emulateMedia({ colorScheme: 'light' })
  await settings.editor('code').locator('.monaco-editor.vs').first().waitFor()
  await settings.write('code', 'return "好"')
  await settings.press('保存')
  await settings.sees('已保存 typo。')
  expect(await settings.row('typo').textContent()).not.toContain('有错误')

  const { results } = dsh.model.play([create('one', { location: 'global' }), create('two', { location: 'global' })])
  await settings.say('做吧。')
  for (const name of ['one', 'two']) {
    await settings.page.getByText(`创建全局自定义工具 ${name}，`).waitFor()
    await settings.page.getByRole('button', { name: '拒绝' }).click()
  }
  await eventually(() => results.length).toBe(2)
})

test('without Monaco a tool can still be edited, and a failure stays inside the section', async () => {
  writeFiles(dsh.home, stored('plain'))
  await using settings = await openSettings()
  await settings.page.route('**/editor.js*', (route) => route.abort())
  await settings.press('Edit plain')
  await settings.section.locator('textarea[aria-label=Code]').fill('return 5')
  await settings.page.route('**/custom-tool/save', (route) => route.abort(), { times: 1 })
  await settings.press('Save')
  await settings.sees('dsh did not store it')
  await settings.press('Save')
  await settings.sees('Saved plain.')

  await settings.page.route('**/custom-tool/list', (route) => {
    const result = { ok: true, value: { result: { tools: 7 } } }
    return route.fulfill({ json: { type: 'server-response', rpcId: route.request().postDataJSON().rpcId, result } })
  })
  await settings.sees('This section failed')
  await settings.page.unrouteAll()
  await settings.page.getByRole('button', { name: 'Models' }).click()
  await settings.page.getByRole('button', { name: 'Custom Tool' }).click()
  await settings.press('Try again')
  await settings.row('plain').waitFor()
})
