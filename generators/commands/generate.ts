import { KitError } from '../kit-error.ts'

const GENERATORS = {
  tool: { summary: 'make a new package', load: () => import('./tool.ts') },
  eject: { summary: 'turn a custom tool into a package', load: () => import('./eject.ts') },
  sync: { summary: 're-emit every package from its spec', load: () => import('./sync.ts') },
}

export async function main(args: string[]): Promise<void> {
  const choices = Object.entries(GENERATORS).map(([value, { summary }]) => ({
    name: `${value.padEnd(6)} ${summary}`,
    value,
  }))
  const usage = `Usage: pnpm generate <generator> [--help]\n\n${choices.map(({ name }) => `  ${name}`).join('\n')}`
  if (args[0] === '--help' || args[0] === '-h') return console.log(usage)

  const isNamed = args[0] !== undefined && !args[0].startsWith('-')
  if (!isNamed && !(process.stdin.isTTY && process.stdout.isTTY)) {
    throw new KitError(`The generator is missing, and there is no terminal to ask on.\n\n${usage}`)
  }
  const menu = { flag: 'generator', message: 'What do you want to do?', choices: async () => choices }
  const name = String(isNamed ? args[0] : await (await import('./prompt.ts')).prompt(menu))
  if (!Object.hasOwn(GENERATORS, name)) throw new KitError(`There is no generator "${name}".\n\n${usage}`)
  if (!isNamed && name === 'sync')
    console.log(`\nTo do this without prompts:\n  ${['pnpm generate sync', ...args].join(' ')}\n`)
  const generator = await GENERATORS[name as keyof typeof GENERATORS].load()
  await generator.main(isNamed ? args.slice(1) : args)
}
