import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, rmdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { KitError } from '../kit-error.ts'
import { type Plan, describePlan } from './plan.ts'

const holdSignal = (): void => {}

/** Applies a plan and prints it, or in a dry run only prints it. */
export function carryOut(root: string, plan: Plan, { isDryRun }: { isDryRun: boolean }): void {
  if (plan.changes.length + plan.keptEdits.length === 0) return
  if (isDryRun) return console.log(`${describePlan(plan)}\nDry run: nothing was written.`)
  applyPlan(root, plan)
  console.log(describePlan(plan))
}

/** Applies all of a plan or none of it: new content is written beside its place first, and then swapped in. */
export function applyPlan(root: string, plan: Plan): void {
  const undo: (() => void)[] = []
  const changes = plan.changes.map((change) => {
    const target = join(root, change.path)
    return { change, target, staged: `${target}.${process.pid}.new`, replaced: `${target}.${process.pid}.old` }
  })
  const move = (from: string, to: string): void => {
    renameSync(from, to)
    undo.push(() => renameSync(to, from))
  }

  process.on('SIGINT', holdSignal).on('SIGTERM', holdSignal)
  try {
    for (const { change, target, staged } of changes) {
      if (change.action === 'remove') continue
      const made = mkdirSync(dirname(target), { recursive: true })
      undo.push(() => rmSync(made ?? staged, { recursive: true, force: true }))
      writeFileSync(staged, change.content, { mode: String(change.content.slice(0, 2)) === '#!' ? 0o777 : 0o666 })
    }
    for (const { change, target, staged, replaced } of changes) {
      if (change.action !== 'create') move(target, replaced)
      else if (existsSync(target)) throw new Error(`${change.path} already exists`)
      if (change.action !== 'remove') move(staged, target)
    }
  } catch (error) {
    for (const step of undo.toReversed()) step()
    throw new KitError(`Nothing was written: ${(error as Error).message}. Fix that and run this again.`, {
      cause: error,
    })
  } finally {
    process.off('SIGINT', holdSignal).off('SIGTERM', holdSignal)
  }

  for (const { change, target, replaced } of changes) {
    if (change.action !== 'create') rmSync(replaced)
    if (change.action === 'remove' && readdirSync(dirname(target)).length === 0) rmdirSync(dirname(target))
  }
}
