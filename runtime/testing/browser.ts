import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, dirname, join } from 'node:path'
import type { Browser } from 'playwright-core'

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge']
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
]

/** Headless Chromium: the one that `CHROMIUM_PATH` names, else an installed one, else one that this installs. */
export async function launchBrowser(): Promise<Browser> {
  const { chromium } = await import('playwright-core')
  const find = (): string | undefined => [...systemPaths(), chromium.executablePath()].find((path) => existsSync(path))
  const executablePath = process.env.CHROMIUM_PATH || find() || install(find)
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
}

function systemPaths(): string[] {
  const folders = process.env.PATH?.split(delimiter) ?? []
  return [...PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program))), ...APPLICATIONS]
}

/** As root on Debian, as in a container, apt also brings the libraries that a downloaded browser would lack. */
function install(find: () => string | undefined): string {
  const playwright = join(dirname(createRequire(import.meta.url).resolve('playwright-core/package.json')), 'cli.js')
  const apt = ['sh', '-c', 'apt-get update -qq && apt-get install -qq -y --no-install-recommends chromium']
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version')
  const commands = [...(canUseApt ? [apt] : []), [process.execPath, playwright, 'install', '--no-shell', 'chromium']]
  for (const [program = '', ...args] of commands) {
    // Written directly, because the test runner holds back what goes through `console`.
    process.stderr.write(`kit: no Chromium was found, so installing one: ${[program, ...args].join(' ')}\n`)
    try {
      execFileSync(program, args, { stdio: ['ignore', 'ignore', 'inherit'] })
    } catch {
      continue
    }
    const found = find()
    if (found) return found
  }
  throw new Error('Could not install Chromium. Install it or Chrome, or set CHROMIUM_PATH to one, and run this again.')
}
