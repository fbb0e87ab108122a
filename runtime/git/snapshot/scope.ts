// A status is the main cost of a snapshot, so one is taken only of what the commands can touch.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { nameIn, readable } from '../names.ts'
import { type Repository, realPath, resolveFolder } from '../run/repository.ts'
import type { RunGit } from '../run/runner.ts'
import { readSettings } from '../run/settings.ts'
import type { Reach } from './reach.ts'

/** Hooks that any write may run. */
const ALWAYS_HOOKS = ['reference-transaction', 'post-index-change', 'pre-auto-gc']
const MOST_PATHS = 50

/** `index` covers the refs too, and `files` covers all. `paths` are the only ones whose entries may change, and '' is the root. */
export type Scope =
  | { readonly level: 'refs' | 'files' }
  | { readonly level: 'index'; readonly paths: readonly string[] }

export const EVERYTHING: Scope = { level: 'files' }

export async function scopeOf(run: RunGit, repository: Repository, reaches: readonly Reach[]): Promise<Scope> {
  if (reaches.some(({ touchesOnly, hasCompany }) => !touchesOnly || hasCompany)) return EVERYTHING
  // A fetch may go on into submodules, and those are found through the index.
  if (reaches.some(({ fetches }) => fetches) && existsSync(join(repository.root, '.gitmodules'))) return EVERYTHING
  const hooks = [...ALWAYS_HOOKS, ...reaches.flatMap((reach) => reach.hooks ?? [])]
  if (await hasHook(run, repository, hooks)) return EVERYTHING

  const staging = reaches.filter(({ touchesOnly }) => touchesOnly === 'index')
  if (staging.length === 0) return { level: 'refs' }
  const names = staging
    .flatMap(({ within = [repository.root] }) => within)
    .map((path) => pathFromRoot(repository, path))
  return { level: 'index', paths: names.length > MOST_PATHS || names.includes('') ? [''] : names }
}

/** Empty, which stands for all, when it is not plainly inside. */
function pathFromRoot({ root }: Repository, path: string): string {
  return realPath(path) === path ? readable(nameIn(root, path) ?? '') : ''
}

/** A hook can change any file. */
async function hasHook(run: RunGit, repository: Repository, hooks: readonly string[]): Promise<boolean> {
  const settings = await readSettings(run, repository)
  if (settings.namesIn(/^hook\.(.+)\.event$/).length > 0) return true
  const chosen = settings.get('core.hookspath')
  const folder = chosen === undefined ? join(repository.commonDir, 'hooks') : resolveFolder(repository.root, chosen)
  const files = existsSync(join(folder, '/')) ? readdirSync(folder) : []
  return files.some((file) => hooks.includes(file.replace(/\.exe$/, '')))
}
