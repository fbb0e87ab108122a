// While a command runs in the background, people and other tools edit files too. An undo must leave those edits alone.
import type { RunGit } from '../run/runner.ts'
import type { Baseline } from './baseline.ts'
import type { CheckoutChange, FileDelta } from './change.ts'
import { overwritten } from './endangered.ts'
import { readIndex } from './index-listing.ts'
import type { Reach } from './reach.ts'
import { exists, readStatus } from './state.ts'

/** Git's work is a file that is gone, is as the index has it, has a new conflict, or is named by the command. */
export async function withDoubtsMarked(
  run: RunGit,
  baseline: Baseline,
  change: CheckoutChange,
  reaches: readonly Reach[],
): Promise<CheckoutChange> {
  const { repository } = baseline
  if (!change.files.some(({ after }) => after) || !exists(repository)) return change
  const [status, index] = await Promise.all([
    readStatus(run, repository, ['--untracked-files=no']),
    readIndex(run, repository),
  ])
  const named = new Set(reaches.flatMap((reach) => overwritten(baseline, reach)))
  const newlyStaged = new Set(change.index.map(({ name }) => name))
  const isByGit = ({ name, after }: FileDelta): boolean => {
    const [tag] = index.entriesOf(name)[0] ?? ''
    const isAsInIndex = tag === 'H' && (status.get(name)?.[1] ?? ' ') === ' '
    return !after || named.has(name) || isAsInIndex || (tag === 'M' && newlyStaged.has(name))
  }
  return { ...change, files: change.files.map((delta) => (isByGit(delta) ? delta : { ...delta, isDoubtful: true })) }
}
