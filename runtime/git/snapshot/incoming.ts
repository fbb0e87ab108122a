// A command that fetches and then merges writes files that nobody here has seen. So their commits are fetched ahead of it,
// which moves no ref, and leaves the command's own fetch nothing to download.
import { isKnown } from '../../gate/shell/text.ts'
import { readable } from '../names.ts'
import type { RunGit } from '../run/runner.ts'
import { type Settings, readSettings } from '../run/settings.ts'
import type { Baseline } from './baseline.ts'
import { missingAmong } from './objects.ts'
import type { Fetch, Reach } from './reach.ts'

const TIMEOUT_MS = 60_000
const MOST_TIPS = 30
const OBJECTS_ONLY = ['--refmap=', '--no-write-fetch-head', '--no-tags', '--no-prune', '--no-recurse-submodules']
const FETCH = ['fetch', '--quiet', '--no-auto-gc', ...OBJECTS_ONLY]

/** A command in the background gets many snapshots, and a remote is asked only for the first. */
const answers = new WeakMap<Reach, string[] | undefined>()

/** The commits that a command's revisions may name once its fetches have run. Undefined says that there is no telling. */
export async function incomingCommits(run: RunGit, baseline: Baseline, reach: Reach): Promise<string[] | undefined> {
  const { fetches, revisions = [] } = reach
  if (!fetches) return []
  if (!answers.has(reach)) answers.set(reach, await fetchAhead(run, baseline, fetches, revisions))
  return answers.get(reach)
}

async function fetchAhead(
  run: RunGit,
  baseline: Baseline,
  fetches: readonly Fetch[],
  words: readonly string[],
): Promise<string[] | undefined> {
  const { repository } = baseline
  const settings = await readSettings(run, repository)
  const current = readable(baseline.refs.head.branch ?? '').replace(/^refs\/heads\//, '')
  const names = [current, ...words, ...fetches.flatMap(({ refs }) => refs)].map((word) => word.replace(/[~^].*/, ''))
  const remotes = new Set(fetches.flatMap((fetch) => remotesOf(fetch, settings, names)))
  // An address is the command's own business, and without its depth a fetch could bring a whole history.
  if (fetches.some(({ isShallow }) => isShallow) || [...remotes].some((name) => !settings.has(`remote.${name}.url`)))
    return undefined

  const options = { signal: AbortSignal.timeout(TIMEOUT_MS) }
  const commits: string[] = []
  try {
    for (const remote of remotes) {
      const patterns = names.every(isKnown)
        ? names.flatMap((name) => refsMeant(name, remote, settings))
        : ['refs/heads/*']
      if (patterns.length === 0) continue
      const listing = await run(repository.root, ['ls-remote', '--', remote, ...new Set(patterns)], options)
      const tips = [...listing.toString().matchAll(/^(\w+)\t([^^\n]+)$/gm)].map(([, id = '', ref = '']) => ({
        id,
        ref,
      }))
      if (tips.length > MOST_TIPS) return undefined
      const missing = await missingAmong(run, repository, new Set(tips.map(({ id }) => id)))
      const refs = tips.flatMap(({ id, ref }) => (missing.has(id) ? ref : []))
      if (refs.length > 0) await run(repository.root, [...FETCH, '--', remote, ...refs], options)
      commits.push(...tips.map(({ id }) => id))
    }
    return commits
  } catch {
    return undefined
  }
}

/** An earlier command may have switched to any branch among `names`, and so to its remote. */
function remotesOf({ remote, fromAll }: Fetch, settings: Settings, names: readonly string[]): string[] {
  const all = settings.namesIn(/^remote\.(.+)\.url$/)
  if (fromAll) return all
  if (remote !== undefined) return remote === '.' ? [] : [remote]
  const tracked = names.flatMap((name) => settings.get(`branch.${name}.remote`) ?? [])
  return all.filter((name) => tracked.includes(name) || name === 'origin' || all.length === 1)
}

/** The refs on a remote that a word may stand for: `x`, `origin/x`, or the upstream of `x`. */
function refsMeant(word: string, remote: string, settings: Settings): string[] {
  const prefix = [`${remote}/`, `refs/remotes/${remote}/`].find((start) => word.startsWith(start))
  if (prefix) return [word.slice(prefix.length)]
  if (word === remote) return ['HEAD']
  return word === '' || word === 'HEAD' ? [] : [word, ...settings.all(`branch.${word}.merge`)]
}
