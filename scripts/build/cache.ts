import { hash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { KIT_ROOT, readText } from '../../generators/files.ts'
import type { Workspace } from '../../generators/workspace.ts'

/** Holds a package's build record and its tarball. git and `pnpm pack` both leave it out. */
export function cacheDir(packageDir: string): string {
  return join(packageDir, 'node_modules/.cache/dsh-kit')
}

export function filesUnder(dir: string): string[] {
  if (!existsSync(dir)) return []
  return readdirSync(dir, { withFileTypes: true })
    .flatMap((entry) => {
      if (entry.name === 'node_modules') return []
      const path = join(dir, entry.name)
      if (entry.isDirectory()) return filesUnder(path)
      return entry.isFile() ? [path] : []
    })
    .toSorted()
}

export interface BuildFiles {
  /** Every file that the build read. */
  readonly inputs: readonly string[]
  /** Those of them that have a part in lib/. */
  readonly inlined: readonly string[]
}

/** The files that are part of a built package's lib/. */
export function inlinedFiles(packageDir: string): string[] {
  return readText(join(cacheDir(packageDir), 'inlined'))?.split('\n') ?? []
}

/** Knows by content whether a package's lib/ is what building it again would give. */
export class BuildCache {
  readonly #digests = new Map<string, string>()
  readonly #toolchain: string

  constructor({ root }: Workspace) {
    // The lockfile's list of workspace packages is left out: adding one changes no other's build.
    const resolutions =
      readText(join(root, 'pnpm-lock.yaml'))
        ?.split(/^packages:$/m)
        .at(-1) ?? ''
    const files = [...filesUnder(import.meta.dirname), join(KIT_ROOT, 'package.json'), join(root, 'LICENSE')]
    this.#toolchain = hash('sha1', resolutions + files.map((file) => this.#sharedDigest(file)).join())
  }

  isFresh(dir: string): boolean {
    const [fingerprint, ...inputs] = readText(join(cacheDir(dir), 'build'))?.split('\n') ?? []
    return fingerprint === this.#fingerprint(dir, inputs)
  }

  record(dir: string, files: BuildFiles): void {
    // The lockfile covers installed packages.
    const inputs = files.inputs.filter(
      (file) => file.startsWith(join(KIT_ROOT, 'runtime')) || !file.includes('node_modules'),
    )
    rmSync(cacheDir(dir), { recursive: true, force: true })
    mkdirSync(cacheDir(dir), { recursive: true })
    writeFileSync(join(cacheDir(dir), 'inlined'), files.inlined.join('\n'))
    writeFileSync(join(cacheDir(dir), 'build'), [this.#fingerprint(dir, inputs), ...inputs].join('\n'))
  }

  /** The package's own files include lib/, so that a changed or missing output is built again too. */
  #fingerprint(dir: string, inputs: readonly string[]): string {
    const own = filesUnder(dir).filter((file) => !file.startsWith(join(dir, 'test/')) && !file.endsWith('.tgz'))
    return hash(
      'sha1',
      [this.#toolchain, ...own.map(digestOf), ...inputs.map((file) => this.#sharedDigest(file))].join(),
    )
  }

  #sharedDigest(file: string): string {
    const digest = this.#digests.get(file) ?? digestOf(file)
    this.#digests.set(file, digest)
    return digest
  }
}

function digestOf(file: string): string {
  return `${file}:${existsSync(file) ? hash('sha1', readFileSync(file)) : 'missing'}`
}
