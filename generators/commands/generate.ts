import type { NodePlopAPI } from 'node-plop'
import { hasTerminal } from '../flags.ts'
import type { PlanGenerator } from '../generator.ts'
import { KitError } from '../kit-error.ts'
import { findPlanGenerators, loadPlop } from '../plopfile.ts'
import { findWorkspace } from '../workspace.ts'

export async function main(args: string[]): Promise<void> {
  const workspace = findWorkspace()
  const named = args[0]?.startsWith('-') ? undefined : args[0]
  const rest = named === undefined ? args : args.slice(1)
  const direct = named === undefined ? undefined : (await findPlanGenerators(workspace)).get(named)
  if (direct) return direct.runWithFlags(rest)

  const plop = await loadPlop(workspace, rest.includes('--force'))
  const choices = choicesOf(plop)
  const usage = `Usage: pnpm generate <generator> [--help]\n\n${choices.map(({ name }) => `  ${name}`).join('\n')}`
  if (args[0] === '--help' || args[0] === '-h') return console.log(usage)
  if (named === undefined && !hasTerminal()) {
    throw new KitError(`The generator is missing, and there is no terminal to ask on.\n\n${usage}`)
  }
  const menu = { flag: 'generator', message: 'What do you want to do?', choices: async () => choices }
  const name = named ?? String(await (await import('./prompt.ts')).prompt(menu))
  if (!choices.some(({ value }) => value === name)) throw new KitError(`There is no generator "${name}".\n\n${usage}`)
  if (named === undefined && name === 'sync')
    console.log(`\nTo do this without prompts:\n  ${['pnpm generate sync', ...args].join(' ')}\n`)

  const generator = plop.getGenerator(name)
  if ('runWithFlags' in generator) return (generator as unknown as PlanGenerator).runWithFlags(rest)
  await (await import('./own-generator.ts')).runOwnGenerator(name, generator, rest)
}

function choicesOf(plop: NodePlopAPI): { name: string; value: string }[] {
  const names = plop.getGeneratorList().map(({ name }) => name)
  const width = Math.max(...names.map((name) => name.length))
  // The list has no description for a generator that came from `plop.load`.
  return names.map((value) => ({
    name: `${value.padEnd(width)}  ${plop.getGenerator(value).description ?? ''}`,
    value,
  }))
}
