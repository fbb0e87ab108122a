import { flags, oneRevision, revisions } from '../arguments.ts'
import { type ChangeArgs, type DiffConfig, readChanges } from '../changes.ts'
import { refuseOverlooked } from '../overlooked.ts'
import type { Changes } from '../parse/patch.ts'
import type { Git } from '../run/git.ts'
import type { InProgress } from '../run/repository.ts'

export interface DiffArgs extends ChangeArgs {
  cached?: boolean
  rev?: string
}

export interface Diff extends Changes {
  base: string
  inProgress?: InProgress
}

export async function runDiff(args: DiffArgs, git: Git<DiffConfig>): Promise<Diff> {
  const { cached } = args
  const rev = args.rev ? (cached ? oneRevision : revisions)(args.rev, 'rev') : undefined
  // With --ours, a file in conflict gets an ordinary patch in place of a combined one.
  const command = ['diff', ...flags({ '--cached': cached, '--ours': !cached && !rev }), ...(rev ? [rev] : [])]
  const changes = await readChanges(git, command, args)
  if (args.path && !rev && !cached && changes.totalFiles === 0) await refuseOverlooked(git, args.path)
  return { base: rev ?? (cached ? 'index' : 'worktree'), inProgress: await git.inProgress(), ...changes }
}
