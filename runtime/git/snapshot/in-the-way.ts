// Git writes a commit's files over ignored ones without a word. This finds those that the routine saving left out.
import { isKnown } from '../../gate/shell/text.ts'
import { type Name, nameIn, parentsOf, readable, recordsOf } from '../names.ts'
import { SUBMODULE_MODE, fieldsAndPath, isText } from '../raw-paths.ts'
import type { RunGit } from '../run/runner.ts'
import { readSettings } from '../run/settings.ts'
import type { Baseline } from './baseline.ts'
import { incomingCommits } from './incoming.ts'
import { partsOf } from './index-listing.ts'
import { missingAmong } from './objects.ts'
import type { Reach } from './reach.ts'

const MOST_REVISIONS = 50
const MOST_PATHSPECS = 100
const SEARCH_TIMEOUT_MS = 15_000
const NAMES = ['--name-only', '-z', '--no-renames']

/** The commits whose files a command may write. Undefined says that they may be any. */
type Commits = ReadonlySet<string> | undefined

/** What stands where the command may write, in a checkout and in its submodules. */
export async function inTheWay(run: RunGit, baseline: Baseline, reach: Reach): Promise<[Baseline, Name[]][]> {
  const { revisions } = reach
  if (!revisions || !hasUnsaved(baseline)) return []
  const incoming = await incomingCommits(run, baseline, reach)
  const commits = incoming && (await commitsNamed(run, baseline, [...revisions, ...incoming]))
  const own =
    reach.submodules === 'only' || reach.submodules === 'newest' ? [] : await obstacles(run, baseline, commits, reach)
  if (baseline.submodules.length === 0) return [[baseline, own]]
  const recurses = reach.submodules ?? (await readSettings(run, baseline.repository)).isOn('submodule.recurse')
  const inner = recurses ? await inSubmodules(run, baseline, reach.submodules === 'newest' ? undefined : commits) : []
  return [[baseline, own], ...inner]
}

function hasUnsaved(baseline: Baseline): boolean {
  return baseline.withSubmodules().some(({ copies }) => copies.skipped.size > 0)
}

async function inSubmodules(run: RunGit, parent: Baseline, commits: Commits): Promise<[Baseline, Name[]][]> {
  const found: [Baseline, Name[]][] = []
  for (const submodule of parent.submodules) {
    if (!hasUnsaved(submodule)) continue
    const recorded = commits && (await recordedFor(run, submodule, parent, commits))
    found.push(
      [submodule, await obstacles(run, submodule, recorded)],
      ...(await inSubmodules(run, submodule, recorded)),
    )
  }
  return found
}

/** The commits of a submodule that its parent's index and these commits of the parent record. */
async function recordedFor(
  run: RunGit,
  submodule: Baseline,
  parent: Baseline,
  commits: ReadonlySet<string>,
): Promise<Commits> {
  const name = nameIn(parent.repository.root, submodule.repository.root) ?? ''
  const recorded = new Set(parent.index.entriesOf(name).map((entry) => partsOf(entry).id))
  for (const commit of commits) {
    const entry = await run(parent.repository.root, ['--literal-pathspecs', 'ls-tree', commit, '--', readable(name)])
    const [[mode, , id = '']] = fieldsAndPath(entry.toString())
    if (mode === SUBMODULE_MODE) recorded.add(id)
  }
  return (await missingAmong(run, submodule.repository, recorded)).size === 0 ? recorded : undefined
}

async function obstacles(run: RunGit, baseline: Baseline, commits: Commits, reach?: Reach): Promise<Name[]> {
  const { repository, tree, refs } = baseline
  const { skipped } = baseline.copies
  if (skipped.size === 0) return []
  if (!commits) return [...skipped].flatMap(([name, kind]) => (kind === 'ignored' ? name : []))
  const queries = [...commits].flatMap((commit) => [
    ['diff-index', '--cached', ...NAMES, '--diff-filter=D', commit, '--'],
    // A commit on the way may add a file that a later one deletes.
    ...(reach?.replays && refs.head.commit
      ? [['log', '--format=', ...NAMES, '--diff-filter=A', `${commit}...HEAD`, '--']]
      : []),
  ])
  const isOpenEnded = reach?.mayShift === true || reach?.revisions?.every(isKnown) === false
  const paths = isOpenEnded ? await everTracked(run, baseline) : [...(reach?.writes ?? [])]
  if (!paths) return obstacles(run, baseline, undefined)
  for (const query of queries) for (const path of recordsOf(await run(repository.root, query), '\0')) paths.push(path)

  const holdsSkipped = new Set([...skipped.keys()].flatMap(parentsOf))
  const names = new Set<Name>()
  for (const path of paths) {
    const obstacle = parentsOf(path).find((parent) => tree.fileStat(parent)) ?? path
    if (baseline.isInSkipped(obstacle) || holdsSkipped.has(obstacle)) names.add(obstacle)
  }
  return [...names]
}

/** What any commit has had among the unsaved files, for when there is no telling which one is meant. */
async function everTracked(run: RunGit, { repository, copies }: Baseline): Promise<Name[] | undefined> {
  const skipped = [...copies.skipped.keys()]
  const pathspecs = skipped.length <= MOST_PATHSPECS && skipped.every(isText) ? skipped.map(readable) : []
  const search = ['log', '--all', '--reflog', '--full-history', '--format=', ...NAMES, '--diff-filter=A']
  const options = { signal: AbortSignal.timeout(SEARCH_TIMEOUT_MS) }
  return run(repository.root, ['--literal-pathspecs', ...search, '--', ...pathspecs], options).then(
    (output) => recordsOf(output, '\0'),
    () => undefined,
  )
}

async function commitsNamed(run: RunGit, baseline: Baseline, words: readonly string[]): Promise<Set<string>> {
  const { refs, head } = baseline.refs
  const remoteBranches = [...refs.keys()].filter((ref) => ref.startsWith('refs/remotes/')).map(readable)
  // HEAD has a file that the index lacks only after a staged deletion.
  const isHeadInIndex = ![...baseline.status.values()].some((letters) => letters.startsWith('D'))
  const revisions = [...new Set(words)]
    .filter((word) => word !== 'HEAD' || !isHeadInIndex)
    .filter((word) => word !== '' && isKnown(word) && !/[\n:]/.test(word))
    .slice(0, MOST_REVISIONS)
    .flatMap((word) => (word === '-' ? '@{-1}' : word.split(/\.{2,3}/)))
    // `git checkout x` and `git pull origin x` may both mean origin/x.
    .flatMap((word) => [word, ...remoteBranches.filter((ref) => ref.endsWith(`/${word}`))])
  if (revisions.length === 0) return new Set()
  // Git gives up at a branch with no upstream, so such words are asked about last.
  const mayBeFatal = (revision: string): number => Number(revision.includes('@{')) + Number(revision.includes('@{u'))
  const lines = revisions.toSorted((a, b) => mayBeFatal(a) - mayBeFatal(b)).map((word) => `${word}^{commit}\n`)
  const options = { stdin: lines.join(''), mayFail: true }
  const output = await run(baseline.repository.root, ['cat-file', '--batch-check=%(objectname)'], options)
  const commits = new Set(recordsOf(output, '\n').filter((line) => /^[\da-f]+$/.test(line)))
  if (isHeadInIndex) commits.delete(head.commit ?? '')
  return commits
}
