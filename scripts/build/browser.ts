import { hash } from 'node:crypto'
import { globSync, mkdirSync, readFileSync, renameSync } from 'node:fs'
import { basename, join } from 'node:path'
import { type InlineConfig, build } from 'tsdown'
import type { Package } from '../../generators/package.ts'
import { SHARED_CLIENT_ENTRY } from '../../generators/spec/browser-half.ts'
import { CLIENT_HOST_MODULES, assetsPath, clientWrapper } from '../../runtime/host/client-bundle.ts'
import { filesUnder } from './cache.ts'
import { pageStyles } from './page-styles.ts'
import { noteModules } from './ship-files.ts'

/**
 * Writes lib/client.js, which the page waits for, from client/index.ts. Each client/assets/*.ts becomes a module of
 * its own, for `import()` or a worker, under the URL that the client knows as `ASSETS_URL`.
 */
export async function bundleBrowserHalf(pkg: Package, inputs: Set<string>, inlined: Set<string>): Promise<void> {
  const shared = {
    config: false,
    cwd: pkg.dir,
    tsconfig: 'client/tsconfig.json',
    // tsdown ignores the platform `browser` for CommonJS.
    platform: 'neutral',
    inputOptions: { platform: 'browser', checks: { pluginTimings: false } },
    target: 'es2023',
    minify: true,
    clean: false,
    dts: false,
    report: false,
    logLevel: 'warn',
    plugins: [pageStyles(inputs), noteModules(inputs, inlined)],
  } satisfies InlineConfig
  const define = { 'process.env.NODE_ENV': '"production"' }

  const staging = join(pkg.dir, 'lib/assets/staging')
  mkdirSync(staging, { recursive: true })
  for (const entry of globSync('client/assets/*.ts', { cwd: pkg.dir, exclude: ['**/*.{d,test}.ts'] })) {
    await build({
      ...shared,
      entry,
      outDir: staging,
      define,
      deps: { alwaysBundle: () => true, onlyBundle: false },
      outputOptions: { entryFileNames: `${basename(entry, '.ts')}.js`, codeSplitting: false },
    })
  }
  // The folder is named for its content, so that a browser may keep it for good.
  const version = hash('sha1', Buffer.concat(filesUnder(staging).map((file) => readFileSync(file)))).slice(0, 12)
  renameSync(staging, join(staging, '..', version))

  await build({
    ...shared,
    entry: pkg.files.some(({ path }) => path === SHARED_CLIENT_ENTRY) ? SHARED_CLIENT_ENTRY : 'client/index.ts',
    outDir: 'lib',
    format: 'cjs',
    checks: { legacyCjs: false },
    define: { ...define, ASSETS_URL: JSON.stringify(`${assetsPath(pkg.rowId)}/${version}`) },
    deps: {
      neverBundle: [...CLIENT_HOST_MODULES],
      alwaysBundle: (id) => !CLIENT_HOST_MODULES.includes(id),
      onlyBundle: false,
    },
    outputOptions: { entryFileNames: 'client.js', codeSplitting: false, ...clientWrapper(pkg.name) },
  })
}
