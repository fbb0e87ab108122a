import type { Browser } from 'playwright-core'
import which from 'which'

const PROGRAMS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
]

/** The Chromium that `CHROMIUM_PATH` names, else the system's, else the one that Playwright downloaded. */
export async function findBrowser(): Promise<string | undefined> {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH
  const { chromium } = await import('playwright-core')
  return [...PROGRAMS, chromium.executablePath()].flatMap((program) => which.sync(program, { nothrow: true }) ?? [])[0]
}

export async function launchBrowser(): Promise<Browser> {
  const executablePath = await findBrowser()
  if (!executablePath) {
    throw new Error(
      'No Chromium was found. Set CHROMIUM_PATH to one, or run: pnpm exec playwright-core install chromium',
    )
  }
  const { chromium } = await import('playwright-core')
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
}
