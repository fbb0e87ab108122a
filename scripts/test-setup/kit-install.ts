import { cpSync, existsSync, symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { KIT_ROOT } from '../../generators/files.ts'
import { run } from '../../generators/programs.ts'
import { writeFiles } from '../../runtime/harness/folder.ts'

export const TEST_TOOLS: string = join(KIT_ROOT, '.toolchain/tests')

/** The oldest Node that built plugins support. */
export const OLDEST_NODE: string = join(
  TEST_TOOLS,
  'node/node_modules/node/bin',
  process.platform === 'win32' ? 'node.exe' : 'node',
)

/** Set-up fills these caches, so that the tests can install from them with no network. */
export const CACHES: NodeJS.ProcessEnv = {
  npm_config_cache: join(TEST_TOOLS, 'npm'),
  pnpm_config_cache_dir: join(TEST_TOOLS, 'pnpm'),
}
export const OFFLINE: NodeJS.ProcessEnv = { ...CACHES, npm_config_offline: 'true', pnpm_config_offline: 'true' }

export const GIT_IDENTITY: NodeJS.ProcessEnv = {
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
}

/** A git repository of the kit as it is now, uncommitted changes included. Returns its URL. */
export async function copyCheckout(to: string): Promise<string> {
  cpSync(KIT_ROOT, to, {
    recursive: true,
    filter: (path) => !['.git', '.toolchain', 'dist', 'node_modules', 'packages'].includes(basename(path)),
  })
  for (const args of [['init'], ['add', '--all'], ['commit', '--no-gpg-sign', '--message', 'Copy']])
    await run('git', args, to, { env: GIT_IDENTITY })
  return `git+${pathToFileURL(to).href}`
}

/** `npm install <spec>` in a new folder. Returns the path of the `dsh-kit` command. */
export async function installKit(spec: string, folder: string, env: NodeJS.ProcessEnv): Promise<string> {
  writeFiles(folder, { 'package.json': '{}' })
  await run('npm', ['install', '--no-audit', '--no-fund', spec], folder, { env })
  return join(folder, 'node_modules/.bin/dsh-kit')
}

/** Packs a copy that `copyCheckout` made. It borrows this checkout's dependencies for its build. */
export async function packCopy(copy: string, tarball: string): Promise<void> {
  const modules = join(copy, 'node_modules')
  if (!existsSync(modules)) symlinkSync(join(KIT_ROOT, 'node_modules'), modules, 'junction')
  await run('pnpm', ['pack', '--out', tarball], copy)
}
