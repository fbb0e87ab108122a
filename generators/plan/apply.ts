import { existsSync } from 'node:fs'
import { KitError } from '../kit-error.ts'
import { Journal } from './journal.ts'
import { type Plan, describePlan } from './plan.ts'
import { type Turn, removeTurnFolder, takeTurn, turnFolders } from './turn.ts'

const holdSignal = (): void => {}

/** Applies all of a plan or none of it. If the process is killed on the way, the next command finishes the plan. */
export function applyPlan(root: string, plan: Plan): void {
  if (plan.changes.length === 0) return
  const turn = takeTurn(root)
  const journal = new Journal(root, turn.folder)
  process.on('SIGINT', holdSignal).on('SIGTERM', holdSignal)
  try {
    recoverAbandoned(root, turn)
    journal.stage(plan.changes)
    journal.finish()
  } catch (cause) {
    // Should this fail too, the journal stays for the next command.
    orExplain(() => journal.undo())
    removeTurnFolder(turn.folder)
    if (cause instanceof KitError) throw cause
    throw new KitError(`Nothing was written: ${(cause as Error).message}. Fix that and run this again.`, { cause })
  } finally {
    process.off('SIGINT', holdSignal).off('SIGTERM', holdSignal)
  }
  removeTurnFolder(turn.folder)
}

/** Every command starts with this, so that it never reads a workspace in which a plan is half applied. */
export function settleWorkspace(root: string, args: readonly string[]): void {
  if (!existsSync(root) || turnFolders(root).length === 0) return
  const turn = takeTurn(root)
  try {
    if (turn.abandoned.some(existsSync) && (args.includes('--dry-run') || args.includes('--check')))
      throw new KitError('An earlier command was interrupted while it wrote. To finish it, run: pnpm generate sync')
    recoverAbandoned(root, turn)
  } finally {
    removeTurnFolder(turn.folder)
  }
}

export function printPlan(plan: Plan, isDryRun: boolean): void {
  const lines = [describePlan(plan), isDryRun && 'Dry run: nothing was written.'].filter(Boolean)
  if (lines.length > 0) console.log(lines.join('\n'))
}

function recoverAbandoned(root: string, { abandoned }: Turn): void {
  for (const folder of abandoned) {
    const outcome = orExplain(() => new Journal(root, folder).recover())
    removeTurnFolder(folder)
    if (outcome) console.error(`An earlier command was interrupted while it wrote. Its changes are now ${outcome}.`)
  }
}

function orExplain<Result>(work: () => Result): Result {
  try {
    return work()
  } catch (cause) {
    throw new KitError(
      `Some changes are half made: ${(cause as Error).message}. Close what holds that file, or fix its permissions, and run this again.`,
      { cause },
    )
  }
}
