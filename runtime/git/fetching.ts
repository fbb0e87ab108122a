// A remote's refspecs may point at local tags or branches, which git would then overwrite or prune.
import type { ProcessResult } from '../core/process.ts'
import { currentBranch } from './head.ts'
import { defaultRemote } from './remotes.ts'
import type { Git } from './run/git.ts'
import { tryRepeatableWrite } from './run/leave-sandbox.ts'

/** Under fetch.pruneTags, git would delete every tag that is not pushed yet. */
const FETCH = ['fetch', '--no-prune-tags']
const INTO_LOCAL_REFS = /:(?!refs\/|$)|:refs\/(\*|heads|tags|notes|stash)/

/** Fetches all that a remote is set up to give. `source` names it, or is empty for the default. */
export async function fetchAll(
  git: Git,
  source: readonly string[],
  options: readonly string[],
): Promise<ProcessResult> {
  const unsafe = await unsafeRemote(git, source[0])
  if (!unsafe) return tryRepeatableWrite(git, [...FETCH, ...options, ...source])

  const { remote, tracking, local, excluded } = unsafe
  const fetch = (more: string[], refspecs: string[]): Promise<ProcessResult> =>
    tryRepeatableWrite(git, [...FETCH, ...options, ...more, '--refmap=', remote, ...refspecs, ...excluded])
  if (local.length + tracking.length === 0) return tryRepeatableWrite(git, [...FETCH, ...options, '--no-prune', remote])
  const first = tracking.length > 0 ? await fetch([], tracking) : undefined
  if (first && (first.exitCode !== 0 || local.length === 0)) return first
  const unforced = local.map((refspec) => refspec.replace(/^\+/, ''))
  const second = await fetch(['--no-prune'], unforced)
  return { ...second, stderr: `${first?.stderr ?? ''}${second.stderr}` }
}

/** Fetches what a pull merges. `source` may give a remote and then a ref. Undefined means that there is no such ref. */
export async function fetchToMerge(git: Git, source: readonly string[]): Promise<ProcessResult | undefined> {
  const unsafe = await unsafeRemote(git, source[0])
  if (!unsafe) return tryRepeatableWrite(git, [...FETCH, ...source])
  const ref = source[1] ?? unsafe.upstream
  if (!ref) return undefined
  const refmaps = unsafe.tracking.map((refspec) => `--refmap=${refspec}`)
  return tryRepeatableWrite(git, [...FETCH, '--no-prune', '--refmap=', ...refmaps, unsafe.remote, ref])
}

interface Refspecs {
  readonly remote: string
  readonly upstream: string | undefined
  readonly tracking: string[]
  readonly local: string[]
  readonly excluded: string[]
}

/** The refspecs of the remote, when any remote writes local refs. A plain fetch may reach those through a group. */
async function unsafeRemote(git: Git, named: string | undefined): Promise<Refspecs | undefined> {
  const settings = await git.settings()
  const refspecsOf = (remote: string): readonly string[] => settings.all(`remote.${remote}.fetch`)
  const all = settings.namesIn(/^remote\.(.+)\.fetch$/).flatMap(refspecsOf)
  if (!all.some((refspec) => INTO_LOCAL_REFS.test(refspec))) return undefined

  const branch = await currentBranch(git)
  const remote = named ?? defaultRemote(settings, branch, 'pull')
  const refspecs = refspecsOf(remote)
  return {
    remote,
    upstream: remote === settings.get(`branch.${branch}.remote`) ? settings.get(`branch.${branch}.merge`) : undefined,
    tracking: refspecs.filter((refspec) => !refspec.startsWith('^') && !INTO_LOCAL_REFS.test(refspec)),
    local: refspecs.filter((refspec) => INTO_LOCAL_REFS.test(refspec)),
    excluded: refspecs.filter((refspec) => refspec.startsWith('^')),
  }
}
