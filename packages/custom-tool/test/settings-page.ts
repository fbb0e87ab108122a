import type { Browser, BrowserContext, BrowserContextOptions, Locator, Page } from 'playwright-core'

type EditorKind = 'parameters' | 'code' | 'sample'

/** dsh web in a browser tab of its own, driven as a user drives it. */
export class SettingsPage implements AsyncDisposable {
  readonly page: Page
  readonly section: Locator
  /** Uncaught errors in the page. */
  readonly errors: string[] = []

  private constructor(page: Page) {
    this.page = page
    this.section = page.locator('.ct-section')
    page.on('pageerror', (error) => this.errors.push(error.message))
  }

  static async visit(browser: Browser, url: string, options: BrowserContextOptions = {}): Promise<SettingsPage> {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 860 },
      locale: 'en-US',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    })
    return SettingsPage.#inNewTab(context, url)
  }

  /** Another tab of the same browser profile, which shares this one's local storage. */
  newTab(url: string): Promise<SettingsPage> {
    return SettingsPage.#inNewTab(this.page.context(), url)
  }

  static async #inNewTab(context: BrowserContext, url: string): Promise<SettingsPage> {
    const page = await context.newPage()
    page.setDefaultTimeout(60_000)
    // A new home greets its first visitor with a notice.
    await page.addLocatorHandler(page.getByRole('dialog').filter({ hasNot: page.locator('nav') }), (notice) =>
      notice.getByRole('button', { name: /^(Continue|继续)$/ }).click(),
    )
    const settings = new SettingsPage(page)
    await page.goto(url)
    return settings
  }

  async open(): Promise<void> {
    await this.page.getByRole('button', { name: /^(Settings|设置)$/ }).click()
    await this.page.getByRole('button', { name: /^(Custom Tool|自定义工具)$/ }).click()
    await this.section.waitFor()
  }

  press(name: string): Promise<void> {
    return this.section.getByRole('button', { name, exact: true }).click()
  }

  row(name: string): Locator {
    return this.section.getByRole('listitem', { name, exact: true })
  }

  editor(kind: EditorKind): Locator {
    return this.section.locator(`.ct-editor[data-kind=${kind}]`)
  }

  /** Replaces an editor's text by pasting, which closes no brackets and indents nothing. */
  async write(kind: EditorKind, text: string): Promise<void> {
    await this.editor(kind).locator('.monaco-editor').first().click()
    await this.page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`)
    await this.page.keyboard.press('ControlOrMeta+A')
    await this.page.keyboard.press('ControlOrMeta+V')
  }

  /** Waits until this text shows in the section. */
  sees(text: string | RegExp): Promise<void> {
    return this.section.getByText(text).first().waitFor()
  }

  /** Closes the settings, and sends the model a message. */
  async say(message: string): Promise<void> {
    if (await this.section.isVisible()) await this.page.getByRole('button', { name: /^(Close|关闭)$/ }).click()
    const box = this.page.locator('textarea:enabled')
    await box.fill(message)
    await box.press('Enter')
  }

  [Symbol.asyncDispose](): Promise<void> {
    const context = this.page.context()
    return context.pages().length > 1 ? this.page.close() : context.close()
  }
}
