// The kit's generators as plop sees them. plop's own actions escape HTML, ignore misspelt variables and cannot be undone,
// so each of ours has one action: apply the plan.
import type { PlopGeneratorConfig } from 'node-plop'
import { KitError } from './kit-error.ts'
import { applyPlan, printPlan, settleWorkspace } from './plan/apply.ts'
import type { Plan } from './plan/plan.ts'
import { UnfinishedNote } from './plan/unfinished.ts'
import { findWorkspace } from './workspace.ts'

/** What a generator has decided to do. Nothing is written yet. */
export interface Prepared {
  readonly root: string
  readonly plan: Plan
  readonly isDryRun: boolean
  readonly afterwards?: Afterwards
}

/** What follows the writing. It is data, so that a second run can do it for one that was killed. */
interface Afterwards {
  /** Whether to run pnpm install. */
  readonly install?: boolean
  /** Printed last. */
  readonly message?: string
}

/** A module of `commands/`. `prepare` reads the flags, asks for what they leave open, and makes the plan. */
interface GeneratorModule {
  prepare(args: string[]): Promise<Prepared>
}

export interface PlanGenerator extends PlopGeneratorConfig {
  /** Runs it without plop, which is slow to load and needed only for prompts. */
  runWithFlags(args: string[]): Promise<void>
}

type Apply = () => Promise<void>

export function planGenerator(name: string, description: string, load: () => Promise<GeneratorModule>): PlanGenerator {
  const decide = async (args: string[]): Promise<Apply> => {
    const { root } = findWorkspace()
    settleWorkspace(root, args)
    const note = new UnfinishedNote<Afterwards>(root, [name, ...args])
    const prepared = await (await load()).prepare(args).catch((error: unknown) => leftOverOr(error, root, note))
    return () => applyPrepared(prepared, note)
  }
  return {
    description,
    prompts: async () => ({ apply: await decide(argumentsGivenToPlop(name)) }),
    actions: [(answers) => (answers.apply as Apply)().then(() => name)],
    runWithFlags: async (args) => (await decide(args))(),
  }
}

function leftOverOr(error: unknown, root: string, note: UnfinishedNote<Afterwards>): Prepared {
  const afterwards = error instanceof KitError ? note.leftOver() : undefined
  if (!afterwards) throw error
  console.log('This command was interrupted after it had written its files, and goes on from there.')
  return { root, plan: { changes: [], keptEdits: [] }, isDryRun: false, afterwards }
}

async function applyPrepared(prepared: Prepared, note: UnfinishedNote<Afterwards>): Promise<void> {
  const { root, plan, isDryRun, afterwards } = prepared
  if (!isDryRun) applyPlan(root, afterwards ? note.addTo(plan, afterwards) : plan)
  printPlan(plan, isDryRun)
  if (isDryRun || !afterwards) return
  try {
    if (afterwards.install) await install(root)
    if (afterwards.message) console.log(afterwards.message)
  } finally {
    note.remove()
  }
}

async function install(root: string): Promise<void> {
  const { run } = await import('./programs.ts')
  console.log('Installing dependencies…')
  const remedy = 'The files are written; run pnpm install to finish.'
  await run('pnpm', ['install', '--no-frozen-lockfile', '--prefer-offline'], root, { remedy })
}

/** plop hands no arguments to a generator that asks its own questions, so they are read from its command line. */
function argumentsGivenToPlop(name: string): string[] {
  const position = process.argv.indexOf(name, 2)
  return position === -1 ? [] : process.argv.slice(position + 1).filter((word) => word !== '--')
}
