import { listStoredTools, type StoredEntry } from '@dsh-kit/runtime/store'
import { Dsh, launchBrowser } from '@dsh-kit/runtime/testing'
import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, expect } from 'vitest'
import { packPackage } from '../../../scripts/build/pack.ts'
import { SettingsPage } from './settings-page.ts'

interface WebSession {
  dsh: Dsh
  web: Awaited<ReturnType<Dsh['web']>>
  browser: Browser
  /** One tab, with the section open. */
  settings: SettingsPage
  stored(name: string): Promise<StoredEntry | undefined>
}

/** One dsh, one browser and one tab for all the tests of a file. Each test uses tool names of its own. */
export function shareWebSession(prepare: (dsh: Dsh) => unknown = () => {}): WebSession {
  const session = {
    async stored(name: string) {
      const entries = await listStoredTools(session.dsh.home, session.dsh.workspace)
      return entries.find((entry) => entry.name === name)
    },
  } as WebSession
  beforeAll(async () => {
    const dsh = (session.dsh = await Dsh.create())
    await dsh.install([await packPackage('custom-tool')], 'web')
    await prepare(dsh)
    session.web = await dsh.web()
    session.browser = await launchBrowser()
    session.settings = await SettingsPage.visit(session.browser, session.web.url)
    await session.settings.open()
  })
  afterAll(async () => {
    for (const resource of [session.browser, session.web, session.dsh]) await resource?.[Symbol.asyncDispose]()
  })
  return session
}

export function eventually<Value>(read: () => Value): ReturnType<typeof expect.poll<Value>> {
  return expect.poll(read, { timeout: 60_000 })
}
