import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeFiles } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import { stored } from './records.ts'
import { SettingsPage } from './settings-page.ts'
import { eventually, shareWebSession } from './web-session.ts'

const session = shareWebSession()

async function edit(name, more = {}, settings = session.settings) {
  writeFiles(session.dsh.home, stored(name, more))
  await settings.press(`Edit ${name}`)
  await settings.editor('code').locator('.view-line').first().waitFor()
}
const description = (settings = session.settings) => settings.section.getByLabel('Description')
const storedTool = async (name) => (await session.stored(name)).tool

/** Whether a user would see the element: nothing lies over its top or its bottom. */
function isUncovered(locator, within) {
  return locator.evaluate((element, selector) => {
    const { left, top, bottom } = element.getBoundingClientRect()
    return [top + 2, bottom - 2].every((y) => document.elementFromPoint(left + 1, y)?.closest(selector))
  }, within)
}

test.for([
  [1280, 800],
  [1366, 650],
])('at %i by %i the caret, the completions and the focused Run button stay in view', async ([width, height]) => {
  const { settings } = session
  const { page } = settings
  await page.setViewportSize({ width, height })
  await edit(`tall_${height}`)
  await settings.write('code', '// start')
  for (let line = 0; line < 28; line++) {
    await page.keyboard.press('Enter')
    await eventually(() => isUncovered(settings.editor('code').locator('.cursor'), '.ct-editor')).toBe(true)
  }
  await page.keyboard.type('args.')
  const completion = page.locator('.suggest-widget.visible .monaco-list-row').first()
  await eventually(() => isUncovered(completion, '.suggest-widget')).toBe(true)

  // This Escape closes the completions, so Tab still indents.
  await page.keyboard.press('Escape')
  await page.keyboard.press('Tab')
  expect(await page.evaluate('document.activeElement.ariaLabel')).toBe('Code')
  for (const key of ['Escape', 'Tab', 'Escape', 'Tab']) await page.keyboard.press(key)
  expect(await page.evaluate('document.activeElement.textContent')).toBe('Run')
  expect(await isUncovered(page.locator(':focus svg'), 'button')).toBe(true)

  await page.keyboard.press('ControlOrMeta+s')
  const refusal = settings.section.getByText('Its last statement is unfinished')
  await eventually(() => isUncovered(refusal, '.ct-error')).toBe(true)
  await settings.press('Discard')
})

test('the editor fills the window on request, and its menu has a background', async () => {
  const { settings } = session
  const { page } = settings
  await edit('wide')
  await settings.press('Edit in the whole window')
  await eventually(async () => (await settings.editor('code').boundingBox()).width).toBeGreaterThan(800)
  await settings.editor('code').click({ button: 'right' })
  const menu = page.locator('.monaco-menu').locator('xpath=..')
  expect(await menu.evaluate((box) => getComputedStyle(box).backgroundColor)).toMatch(/^rgb\(/)
  await page.keyboard.press('Escape')
  await description().press('Escape')
  await settings.section.getByRole('button', { name: 'Edit in the whole window' }).waitFor()
  await settings.press('Cancel')
})

test("valid text shows no error while it is typed, and a run's error marks only the code that ran", async () => {
  const { settings } = session
  const { page, section } = settings
  const checked = page.waitForResponse('**/custom-tool/check')
  await settings.press('New tool')
  await checked
  await section.evaluate((element) => {
    const note = () => (window.shownError ??= element.querySelector('[data-invalid]')?.textContent)
    new MutationObserver(note).observe(element, { subtree: true, attributes: true })
  })
  await page.keyboard.type('typed', { delay: 20 })
  await description().pressSequentially('Says hello.', { delay: 20 })
  await settings.write('code', 'await new Promise((resolve) => setTimeout(resolve, 500))\nthrow new Error("old")')
  expect(await page.evaluate('window.shownError')).toBeUndefined()

  let release
  const held = new Promise((resolve) => (release = resolve))
  await page.route('**/custom-tool/run', (route) => held.then(() => route.continue()), { times: 1 })
  await settings.press('Run')
  await settings.write('code', 'const fine = 1\nreturn fine')
  release()
  await settings.sees('The code has changed since this run.')
  expect(await section.locator('.ct-failed-line').count()).toBe(0)
  await settings.press('Discard')
})

test.for(['Control+s', 'Meta+s', 'Control+S'])(
  '%s saves after a click on the heading, with the sample',
  async (keys) => {
    const { settings } = session
    await edit('keyed')
    await settings.write('sample', JSON.stringify({ text: keys }))
    await settings.section.getByRole('heading').click()
    await settings.page.keyboard.press(keys)
    await settings.sees('Saved keyed.')
    expect(JSON.parse((await storedTool('keyed')).sample)).toEqual({ text: keys })
  },
)

test('text from an input method arrives once, in a field and in the code', async () => {
  const { settings } = session
  const input = await settings.page.context().newCDPSession(settings.page)
  async function compose() {
    for (const text of ['n', 'ni', 'ni hao'])
      await input.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length })
    await input.send('Input.insertText', { text: '你好' })
  }
  await edit('composed')
  await description().fill('')
  await compose()
  await description().dispatchEvent('keydown', { key: 'Escape', isComposing: true })
  await settings.write('code', 'return 1 // ')
  await compose()
  await settings.press('Save')
  await settings.sees('Saved composed.')
  expect(await storedTool('composed')).toMatchObject({ description: '你好', code: 'return 1 // 你好' })
})

test("each tab keeps its draft, and a conflict shows the other's rename and scope", async () => {
  const { settings, web } = session
  await edit('shared')
  await description().fill('From A.')
  await using other = await settings.newTab(web.url)
  await other.open()
  await other.press('Edit shared')
  await other.sees('unsaved draft from another tab')
  await other.section.getByLabel('Name', { exact: true }).fill('shared_b')
  await other.section.getByLabel('Scope').selectOption('workspace')
  await other.press('Save')
  await other.sees('Saved shared_b.')

  await settings.press('Back to the list')
  await settings.press('Continue')
  expect(await description().inputValue()).toBe('From A.')
  await settings.press('Save')
  await settings.sees('was renamed to shared_b')
  expect(await settings.section.locator('.ct-diff').textContent()).toMatch(/− Workspace: files.*\+ From A\./)
  await settings.press('Cancel')
  await settings.page.keyboard.press('Control+s')
  await settings.press('Keep both')
  await settings.sees('Saved shared.')
})

test('a save that hangs says so, and one that was stored without an answer is found', async () => {
  const { settings } = session
  const { page } = settings
  await edit('fate')
  await description().fill('Stored.')
  const request = new Promise((resolve) => page.route('**/custom-tool/save', resolve, { times: 1 }))
  await settings.press('Save')
  const route = await request
  await settings.sees('Saving…')
  await page.route(/custom-tool\/(list|findSaved)/, (other) => other.abort())
  await route.fetch()
  await route.abort()
  await settings.sees('may or may not be saved')
  await settings.sees('dsh is not answering')
  await page.unrouteAll()
  await settings.sees('Saved fate.')
  expect((await storedTool('fate')).description).toBe('Stored.')
})

test("a key's value goes to dsh's credential store, and nowhere else", async () => {
  const { settings, dsh } = session
  const { page, section } = settings
  const value = 'made-up-value-4711'
  await edit('keyed_api', { code: 'return env.SHOP_KEY' })
  await section.getByText('API keys').click()
  await section.getByLabel('Credentials').fill('SHOP_KEY')
  await section.getByLabel('Hosts that may').fill('api.example.com')
  await section.getByLabel('Value of SHOP_KEY').fill(value)
  expect(await page.evaluate('JSON.stringify([localStorage, sessionStorage])')).not.toContain(value)
  await settings.press('Run')
  await settings.sees('Set. It is never shown.')
  expect(await section.locator('pre').textContent()).not.toContain(value)
  await settings.press('Save')
  await settings.sees('SHOP_KEY → api.example.com')
  const files = globSync(['.*.yaml', '*.yaml', 'custom-tools/**/*.json'], { cwd: dsh.home })
  const holders = files.filter((file) => readFileSync(join(dsh.home, file), 'utf8').includes(value))
  expect(holders).toEqual([expect.stringContaining('credentials')])
  expect(settings.errors).toEqual([])
})

test('in Chinese at 500 px, no labels overlap and our messages are in Chinese', async () => {
  const { browser, web, dsh } = session
  writeFiles(dsh.home, { ...stored('narrow'), ...stored('wrong', { scope: 7 }) })
  await using settings = await SettingsPage.visit(browser, web.url, { locale: 'zh-CN' })
  await settings.open()
  await settings.page.setViewportSize({ width: 500, height: 800 })
  await settings.sees('这些字段缺失或类型不对：scope')
  await settings.press('编辑 narrow')
  await settings.section.getByLabel('名称', { exact: true }).fill('wrong')
  await settings.sees('已有同名的全局自定义工具')
  await settings.write('parameters', '{"type":"object","nope":1}')
  await settings.sees('schema.nope 不是支持的关键字')
  await settings.write('parameters', '{}')
  await settings.write('code', 'return )')
  const overlaps = await settings.section.locator('.ct-caption').evaluateAll((captions) =>
    captions.filter((caption) => {
      const [label, hints] = [...caption.children].map((child) => child.getBoundingClientRect())
      return label.right > hints.left && label.bottom > hints.top
    }),
  )
  expect(overlaps).toEqual([])
  await settings.press('运行')
  await settings.sees('代码有语法错误（第 1 行）')
  await settings.write('code', 'return args.')
  await settings.press('保存')
  await settings.sees('最后一条语句不完整')
})
