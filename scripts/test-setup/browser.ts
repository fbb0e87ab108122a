import { existsSync } from 'node:fs'
import { KIT_ROOT } from '../../generators/files.ts'
import { binOf, run } from '../../generators/programs.ts'
import { findBrowser } from '../../runtime/testing/browser.ts'

const remedy = 'Install Chromium or Chrome, or set CHROMIUM_PATH to one, and run this again.'

export async function ensureBrowser(): Promise<void> {
  if (await findBrowser()) return
  console.error('Getting Chromium, to test the settings page in it')
  // As root on Debian, as in a container, apt also brings the libraries that a downloaded browser would lack.
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) await installWithApt().catch(console.error)
  if (await findBrowser()) return
  await run(process.execPath, [binOf(KIT_ROOT, 'playwright-core'), 'install', '--no-shell', 'chromium'], KIT_ROOT, {
    remedy,
  })
}

async function installWithApt(): Promise<void> {
  await run('apt-get', ['update', '-qq'], KIT_ROOT)
  await run('apt-get', ['install', '-qq', '-y', '--no-install-recommends', 'chromium'], KIT_ROOT)
}
