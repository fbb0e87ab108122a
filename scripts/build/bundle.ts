import { globSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { build } from 'tsdown'
import { KitError } from '../../generators/kit-error.ts'
import type { Package } from '../../generators/package.ts'
import { isRecord } from '../../runtime/core/schema.ts'
import { sourceMapsDir } from '../../runtime/harness/stack.ts'
import { isHostPackage } from '../../runtime/host/versions.ts'
import { bundleBrowserHalf } from './browser.ts'
import type { BuildFiles } from './cache.ts'
import { manifestOf } from './check-manifest.ts'
import { licenceNotices } from './notices.ts'
import { noteModules, shipFiles } from './ship-files.ts'

/** Writes lib/, with the runtime and every other non-dependency inlined. Returns the files that went into it. */
export async function bundle(pkg: Package): Promise<BuildFiles> {
  const { dependencies, optionalDependencies, peerDependencies, dsh } = manifestOf(pkg)
  const inputs = new Set<string>()
  const inlined = new Set<string>()
  try {
    await build({
      config: false,
      cwd: pkg.dir,
      entry: 'src/index.ts',
      outDir: 'lib',
      platform: 'node',
      target: 'node22.19',
      fixedExtension: false,
      dts: false,
      sourcemap: 'hidden',
      outputOptions: { sourcemapExcludeSources: true },
      report: false,
      logLevel: 'warn',
      deps: {
        neverBundle: isHostPackage,
        onlyBundle: false,
        onlyImport: Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies }),
      },
      // No paths of this machine in the output, and every module that adds to it is listed as inlined.
      inputOptions: { experimental: { attachDebugInfo: 'none' }, optimization: { inlineConst: false } },
      plugins: [shipFiles(inputs, inlined), noteModules(inputs, inlined)],
    })
    moveSourceMaps(pkg.dir)
    if (isRecord(dsh) && dsh.client) await bundleBrowserHalf(pkg, inputs, inlined)
  } catch (error) {
    const remedy =
      'A host package that the handler imports goes under peerDependencies, and any other under dependencies.'
    const message = stripVTControlCharacters((error as Error).message).replace(/\n\s+at .*/g, '')
    throw new KitError(
      `packages/${pkg.folder} did not build: ${message}${/onlyImport/.test(message) ? `\n${remedy}` : ''}`,
      { cause: error },
    )
  }
  writeFileSync(join(pkg.dir, 'lib/THIRD-PARTY-NOTICES.md'), licenceNotices(inlined))
  return { inputs: [...inputs], inlined: [...inlined] }
}

function moveSourceMaps(packageDir: string): void {
  const [lib, maps] = [join(packageDir, 'lib'), sourceMapsDir(packageDir)]
  mkdirSync(maps, { recursive: true })
  for (const file of globSync('*.js.map', { cwd: lib })) renameSync(join(lib, file), join(maps, file))
}
