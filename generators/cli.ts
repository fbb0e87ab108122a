import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { KitError } from './kit-error.ts'
import { findWorkspace } from './workspace.ts'

interface Command {
  readonly summary: string
  readonly load: () => Promise<{ main(args: string[]): Promise<void> }>
}

const COMMANDS: Record<string, Command> = {
  generate: { summary: 'make a tool, or re-emit every package', load: () => import('./commands/generate.ts') },
  build: { summary: 'build the packages that changed', load: () => import('../scripts/build/command.ts') },
  test: { summary: 'build, then run the tests', load: () => import('../scripts/test.ts') },
  typecheck: { summary: 'check the types of all source', load: () => import('../scripts/typecheck.ts') },
  try: { summary: 'call a package in the real dsh', load: () => import('../scripts/try.ts') },
  release: { summary: 'version, check and publish what changed', load: () => import('../scripts/release/command.ts') },
  init: { summary: 'make a workspace for your own tools', load: () => import('./commands/init.ts') },
  demo: { summary: 'walk from a spec to a call in the real dsh', load: () => import('../scripts/demo.ts') },
}

export async function main([name = '--help', ...args]: string[]): Promise<void> {
  const lines = Object.entries(COMMANDS).map(([command, { summary }]) => `  ${command.padEnd(10)} ${summary}`)
  const usage = `Usage: dsh-kit <command> [--help]\n\n${lines.join('\n')}`
  try {
    if (name === '--help' || name === '-h') return console.log(usage)
    const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined
    if (!command) throw new KitError(`There is no command "${name}".\n\n${usage}`)
    if (name !== 'init') checkInstalled()
    // npm needs a "--" before a script's flags, and pnpm passes one on.
    await (await command.load()).main(args[0] === '--' ? args.slice(1) : args)
  } catch (error) {
    if (!(error instanceof KitError)) throw error
    console.error(error.message)
    process.exitCode = 1
  }
}

/** The commands import the host's packages, which only an installed workspace has. */
function checkInstalled(): void {
  const { root } = findWorkspace()
  if (!existsSync(join(root, 'node_modules/@deepseek-ai/dsh-tools'))) {
    throw new KitError(`The dependencies of ${root} are not installed. Run: pnpm install`)
  }
}
