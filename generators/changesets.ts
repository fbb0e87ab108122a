// The pending changesets, as files whose package names can be changed.
import { existsSync, globSync } from 'node:fs'
import { join, sep } from 'node:path'
import { parseDocument } from 'yaml'
import { isRecord } from '../runtime/core/schema.ts'
import { readText } from './files.ts'
import { writeChange } from './plan/owned-files.ts'
import type { Change } from './plan/plan.ts'
import { yamlText } from './render/template.ts'

export const RELEASED_RECORD = '.changeset/released.json'

export interface ChangesetFile {
  readonly path: string
  /** The size of the bump, by npm name. */
  readonly bumps: Readonly<Record<string, unknown>>
  readonly summary: string
}

const FRONT_MATTER = /^\s*---(?<bumps>.*?)\n\s*---(?<summary>.*)$/s

export function readChangesetFiles(root: string): ChangesetFile[] {
  const paths = globSync('.changeset/{,pre/}*.md', { cwd: root }).map((path) => path.replaceAll(sep, '/'))
  return paths.toSorted().flatMap((path) => {
    const { bumps: text = '', summary = '' } = FRONT_MATTER.exec(readText(join(root, path)) ?? '')?.groups ?? {}
    const bumps: unknown = parseDocument(text.trim()).toJS()
    return isRecord(bumps) ? [{ path, bumps, summary: summary.trim() }] : []
  })
}

/** Gives each package's changesets to its new name or, where it has none, drops its part in them. */
export function redirectChangesets(root: string, newNames: ReadonlyMap<string, string | undefined>): Change[] {
  return readChangesetFiles(root).flatMap(({ path, bumps, summary }): Change[] => {
    const { named = [], others = [] } = Object.groupBy(Object.entries(bumps), ([name]) =>
      newNames.has(name) ? 'named' : 'others',
    )
    if (named.length === 0) return []
    const renamed = named.map(([name, bump]) => [newNames.get(name), bump]).filter(([name]) => name !== undefined)
    const kept = [...others, ...renamed]
    if (kept.length === 0) return [{ action: 'remove', path }]
    return writeChange(root, path, changesetText(Object.fromEntries(kept), summary))
  })
}

export function newChangeset(root: string, id: string, bumps: ChangesetFile['bumps'], summary: string): Change {
  return { action: 'create', path: freeChangesetPath(root, id), content: changesetText(bumps, summary) }
}

export function freeChangesetPath(root: string, id: string): string {
  for (let count = 1; ; count++) {
    const path = `.changeset/${id}${count > 1 ? `-${count}` : ''}.md`
    if (!existsSync(join(root, path))) return path
  }
}

function changesetText(bumps: ChangesetFile['bumps'], summary: string): string {
  return `---\n${yamlText(bumps)}---\n\n${summary}\n`
}
