import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { RELEASED_RECORD } from '../../generators/changesets.ts'
import { jsonText, readJson } from '../../generators/files.ts'
import type { Package } from '../../generators/package.ts'
import { UNRELEASED, manifestIn } from '../../generators/plan/manifest.ts'
import { writeChange } from '../../generators/plan/owned-files.ts'
import type { Change } from '../../generators/plan/plan.ts'
import type { Workspace } from '../../generators/workspace.ts'
import { filesUnder, inlinedFiles } from '../build/cache.ts'

/** What a built package holds. Changesets cannot see inlined code, so a release compares these with the last one's. */
export interface Digests {
  readonly version: string
  /** Of the source that it inlines from outside packages/: the runtime and libraries. */
  readonly shared: string
  readonly built: string
}

export function digestsOf(pkg: Package): Digests {
  const packages = join(pkg.workspace.root, 'packages/')
  return {
    version: manifestIn(pkg.dir).version ?? UNRELEASED,
    shared: digest(inlinedFiles(pkg.dir).filter((file) => !file.startsWith(packages))),
    built: digest(filesUnder(join(pkg.dir, 'lib'))),
  }
}

/** The same on every machine: neither paths nor line endings count. */
function digest(files: readonly string[]): string {
  const contents = files.map((file) => hash('sha256', readFileSync(file, 'latin1').replaceAll('\r\n', '\n')))
  return hash('sha256', contents.toSorted().join()).slice(0, 16)
}

export function readReleased({ root }: Workspace): Record<string, Digests> {
  return readJson(join(root, RELEASED_RECORD)) ?? {}
}

export function recordChanges({ root }: Workspace, released: Record<string, Digests>): Change[] {
  return writeChange(root, RELEASED_RECORD, jsonText(released))
}
