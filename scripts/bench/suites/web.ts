import { SettingsPage } from '../../../packages/custom-tool/test/settings-page.ts'
import { Dsh, launchBrowser } from '../../../runtime/testing/index.ts'
import { Timed, compare } from '../measure.ts'
import { equippedDsh } from './boot/equipped.ts'
import { compareHostHalf } from './web/host-half.ts'

await using equipped = await equippedDsh('web')
await compareHostHalf()
await using bare = await Dsh.create()
await using ours = await equipped.web()
await using theirs = await bare.web()
await using browser = await launchBrowser()

/** The page's own clock at the first frame that has this element. Playwright's waits poll too coarsely. */
async function timeOf({ page }: SettingsPage, selector: string): Promise<number> {
  const found = await page.waitForFunction(`document.querySelector(${JSON.stringify(selector)}) && performance.now()`)
  return (await found.jsonValue()) as number
}

/** In a new browser profile, so with nothing cached. */
async function pageStart(url: string): Promise<Timed> {
  await using settings = await SettingsPage.visit(browser, url)
  return new Timed(await timeOf(settings, 'textarea'))
}

/** From the click on Edit until the code shows in Monaco, or until completions for `args.` show. */
async function timeToEdit(settings: SettingsPage, until: 'editor' | 'completions'): Promise<number> {
  const { page } = settings
  await settings.open()
  await page.evaluate(`addEventListener('click', (event) => (window.clickedAt ??= event.timeStamp), true)`)
  await settings.press('Edit tool_0')
  let readyAt = await timeOf(settings, '[data-kind=code] .view-line')
  if (until === 'completions') {
    await page.locator('[data-kind=code] [role=textbox]').focus()
    await page.keyboard.insertText('args')
    await page.keyboard.press('.')
    readyAt = await timeOf(settings, '.suggest-widget.visible .monaco-list-row[aria-label^=text]')
  }
  const ms = readyAt - ((await page.evaluate('window.clickedAt')) as number)
  await settings.press(until === 'editor' ? 'Cancel' : 'Discard')
  return ms
}

await compare({
  name: 'dsh web page start, every plugin and 100 custom tools',
  beside: 'none of our plugins',
  ours: () => pageStart(ours.url),
  theirs: () => pageStart(theirs.url),
  target: { ratio: 1.05 },
  rounds: 11,
  external: true,
})

await using returning = await SettingsPage.visit(browser, ours.url)
for (const until of ['editor', 'completions'] as const) {
  await compare({
    name: until === 'editor' ? 'Editor usable, first visit' : 'First completions, first visit',
    beside: 'a later visit',
    async ours() {
      await using settings = await SettingsPage.visit(browser, ours.url)
      return new Timed(await timeToEdit(settings, until))
    },
    async theirs() {
      await returning.page.reload()
      return new Timed(await timeToEdit(returning, until))
    },
    target: until === 'editor' ? { ms: 1000 } : undefined,
    rounds: 3,
    external: true,
  })
}
