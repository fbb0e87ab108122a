import { globSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { build } from 'tsdown'
import { KitError } from '../../generators/kit-error.ts'
import type { Package } from '../../generators/package.ts'
import { manifestIn } from '../../generators/plan/manifest.ts'
import { isRecord } from '../../runtime/core/schema.ts'
import { sourceMapsDir } from '../../runtime/harness/stack.ts'
import { isHostPackage } from '../../runtime/host/versions.ts'
import { bundleBrowserHalf } from './browser.ts'
import type { BuildFiles } from './cache.ts'
import { checkImports } from './check-imports.ts'
import { licenceNotices } from './notices.ts'
import { noteModules, shipFiles } from './ship-files.ts'

/** Writes lib/, with the runtime and every other non-dependency inlined. Returns the files that went into it. */
export async function bundle(pkg: Package): Promise<BuildFiles> {
  const { dependencies, optionalDependencies, peerDependencies, dsh } = manifestIn(pkg.dir)
  const declared = Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies })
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
      // The minifier drops all that follows a top-level `throw`, and Node then blames a missing export.
      outputOptions: { sourcemapExcludeSources: true, minify: false },
      report: false,
      logLevel: 'warn',
      deps: { neverBundle: isHostPackage, onlyBundle: false },
      // No paths of this machine in the output, and every module that adds to it is listed as inlined.
      inputOptions: { experimental: { attachDebugInfo: 'none' }, optimization: { inlineConst: false } },
      plugins: [shipFiles(inputs, inlined), noteModules(inputs, inlined), checkImports(declared)],
    })
    moveSourceMaps(pkg.dir)
    if (isRecord(dsh) && dsh.client) await bundleBrowserHalf(pkg, inputs, inlined)
  } catch (error) {
    const message = stripVTControlCharacters((error as Error).message).replace(/\n\s+at .*/g, '')
    throw new KitError(`packages/${pkg.folder} did not build: ${message}`, { cause: error })
  }
  writeFileSync(join(pkg.dir, 'lib/THIRD-PARTY-NOTICES.md'), licenceNotices(inlined))
  return { inputs: [...inputs], inlined: [...inlined] }
}

function moveSourceMaps(packageDir: string): void {
  const [lib, maps] = [join(packageDir, 'lib'), sourceMapsDir(packageDir)]
  mkdirSync(maps, { recursive: true })
  for (const file of globSync('*.js.map', { cwd: lib })) renameSync(join(lib, file), join(maps, file))
}
