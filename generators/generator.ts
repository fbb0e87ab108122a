// The kit's generators as plop sees them. plop's own actions escape HTML, ignore misspelt variables and cannot be undone,
// so each of ours has one action: apply the plan.
import type { PlopGeneratorConfig } from 'node-plop'
import { carryOut } from './plan/apply.ts'
import type { Plan } from './plan/plan.ts'

/** What a generator has decided to do. Nothing is written yet. */
export interface Prepared {
  readonly root: string
  readonly plan: Plan
  readonly isDryRun: boolean
  /** What follows the writing, such as an install. */
  readonly finish?: () => Promise<void> | void
}

/** A module of `commands/`. `prepare` reads the flags, asks for what they leave open, and makes the plan. */
interface GeneratorModule {
  prepare(args: string[]): Promise<Prepared>
}

export interface PlanGenerator extends PlopGeneratorConfig {
  /** Runs it without plop, which is slow to load and needed only for prompts. */
  runWithFlags(args: string[]): Promise<void>
}

export function planGenerator(name: string, description: string, load: () => Promise<GeneratorModule>): PlanGenerator {
  const prepare = async (args: string[]): Promise<Prepared> => (await load()).prepare(args)
  return {
    description,
    prompts: async () => ({ prepared: await prepare(argumentsGivenToPlop(name)) }),
    actions: [(answers) => applyPrepared(answers.prepared as Prepared).then(() => name)],
    runWithFlags: async (args) => applyPrepared(await prepare(args)),
  }
}

async function applyPrepared({ root, plan, isDryRun, finish }: Prepared): Promise<void> {
  carryOut(root, plan, { isDryRun })
  if (!isDryRun) await finish?.()
}

/** plop hands no arguments to a generator that asks its own questions, so they are read from its command line. */
function argumentsGivenToPlop(name: string): string[] {
  const position = process.argv.indexOf(name, 2)
  return position === -1 ? [] : process.argv.slice(position + 1).filter((word) => word !== '--')
}
