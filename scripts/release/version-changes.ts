// Turns a release plan of changesets into a plan of ours. Its own writer changes file after file, so it gets a mirror.
import { existsSync, writeFileSync } from 'node:fs'
import { join, posix, relative, sep } from 'node:path'
import { applyReleasePlan } from '@changesets/apply-release-plan'
import type { Config, Packages, ReleasePlan } from '@changesets/types'
import { readText } from '../../generators/files.ts'
import { mirrorOf } from '../../generators/plan/mirror.ts'
import { writeChange } from '../../generators/plan/owned-files.ts'
import type { Change } from '../../generators/plan/plan.ts'

/** Changesets puts a new entry before the first heading that looks like a version. */
const PLACEHOLDER = '## 0.0 unreleased'

export async function versionChanges(plan: ReleasePlan, packages: Packages, config: Config): Promise<Change[]> {
  const root = packages.rootDir
  const pathOf = (base: string, file: string): string => relative(base, file).replaceAll(sep, '/')
  const released = packages.packages.filter(({ packageJson }) =>
    plan.releases.some(({ name }) => name === packageJson.name),
  )
  const folders = released.map(({ dir }) => pathOf(root, dir))
  using mirror = mirrorOf(root, ['.changeset', ...folders])
  const mirrored = <Item extends { dir: string }>(item: Item): Item => ({
    ...item,
    dir: join(mirror.path, pathOf(root, item.dir)),
  })
  const standIns = {
    ...packages,
    rootDir: mirror.path,
    rootPackage: packages.rootPackage && mirrored(packages.rootPackage),
    packages: packages.packages.map(mirrored),
  }

  // Notes under "Unreleased" become the end of the new version's entry.
  const changelogs = folders.map((folder) => join(mirror.path, posix.join(folder, 'CHANGELOG.md')))
  replaceIn(changelogs, /^## Unreleased(?=\r?$)/m, PLACEHOLDER)
  const touched = await applyReleasePlan(plan, standIns, config, undefined, import.meta.dirname)
  replaceIn(changelogs, PLACEHOLDER, '### Upgrading')

  return [...new Set(touched)].flatMap((file): Change[] => {
    const [path, text] = [pathOf(mirror.path, file), readText(file)]
    if (text !== undefined) return writeChange(root, path, text)
    return existsSync(join(root, path)) ? [{ action: 'remove', path }] : []
  })
}

function replaceIn(files: readonly string[], old: RegExp | string, replacement: string): void {
  for (const file of files.filter(existsSync)) writeFileSync(file, readText(file)?.replace(old, replacement) ?? '')
}
