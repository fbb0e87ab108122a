// Downloads what the tests need beyond the dependencies, once, so that the tests themselves stay on loopback.
import { hash } from 'node:crypto'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { KIT_ROOT, readText } from '../../generators/files.ts'
import { run } from '../../generators/programs.ts'
import { tempFolder } from '../../runtime/harness/folder.ts'
import { installHosts } from '../hosts/install.ts'
import { ensureBrowser } from './browser.ts'
import { CACHES, OLDEST_NODE, TEST_TOOLS, copyCheckout, installKit } from './kit-install.ts'

await ensureBrowser()
await installHosts(KIT_ROOT)

if (!existsSync(OLDEST_NODE)) {
  console.error('Getting Node 22.19 into .toolchain/, to test the plugins on it')
  mkdirSync(join(TEST_TOOLS, 'node'), { recursive: true })
  await run('npm', ['install', '--prefix', '.', '--no-audit', '--no-fund', 'node@22.19.0'], join(TEST_TOOLS, 'node'))
}

const stamp = join(TEST_TOOLS, 'cached')
const wanted = hash(
  'sha1',
  ['package.json', 'pnpm-workspace.yaml', 'scripts/hosts/table.ts']
    .map((file) => readText(join(KIT_ROOT, file)))
    .join(),
)
if (readText(stamp) !== wanted) {
  console.error("Caching an author's dependencies in .toolchain/, to test `dsh-kit init` offline")
  rmSync(stamp, { force: true })
  using scratch = tempFolder()
  const kit = await installKit(await copyCheckout(join(scratch.path, 'checkout')), join(scratch.path, 'kit'), CACHES)
  await run(kit, ['init', 'acme', '--yes'], scratch.path, { env: CACHES })
  await run('pnpm', ['generate', 'tool', 'first', '--yes'], join(scratch.path, 'acme'), { env: CACHES })
  await run('pnpm', ['test'], join(scratch.path, 'acme'), { env: CACHES })
  writeFileSync(stamp, wanted)
}
