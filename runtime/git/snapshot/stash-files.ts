// A stash says which files it will write, which spares the search for them before and after it is applied.
import { recordsOf } from '../names.ts'
import type { RunGit } from '../run/runner.ts'
import type { Baseline } from './baseline.ts'
import type { Reach } from './reach.ts'

const SHOW = ['stash', 'show', '--include-untracked', '--name-status', '-z', '--no-renames', '--ignore-submodules=none']

/** For a command that runs alone. Any that applies no stash comes back as it is. */
export async function withStashFiles(run: RunGit, { repository, index }: Baseline, reach: Reach): Promise<Reach> {
  if (!reach.appliesStash || reach.hasCompany) return reach
  const records = recordsOf(await run(repository.root, [...SHOW, reach.appliesStash], { mayFail: true }), '\0')
  const writes = records.filter((_, at) => at % 2 === 1)
  // A merge follows a file that has been renamed since, to a name that the stash does not have.
  const mayBeRenamed = writes.some((name, at) => records[2 * at] !== 'A' && index.entriesOf(name).length === 0)
  return writes.length === 0 || mayBeRenamed ? reach : { ...reach, writes, revisions: [], bypassesIndex: undefined }
}
