// The one dispatcher. To add a command, give it a module that exports `main(args)` and a line in COMMANDS.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { cac } from 'cac'
import { kitManifest } from '../generators/files.ts'
import { KitError } from '../generators/kit-error.ts'
import { turnFolders } from '../generators/plan/turn.ts'
import { findWorkspace } from '../generators/workspace.ts'

interface Command {
  readonly summary: string
  /** Loaded when it is called, so that no command pays for another's imports. */
  readonly load: () => Promise<{ main(args: string[]): Promise<void> }>
  readonly runsAnywhere?: boolean
}

const COMMANDS: Record<string, Command> = {
  init: {
    summary: 'make a workspace for your own tools',
    load: () => import('../generators/commands/init.ts'),
    runsAnywhere: true,
  },
  generate: {
    summary: 'make a tool, or re-emit every package',
    load: () => import('../generators/commands/generate.ts'),
  },
  build: { summary: 'build the packages that changed', load: () => import('./build/command.ts') },
  test: { summary: 'build, then run the tests', load: () => import('./test.ts') },
  typecheck: { summary: 'check the types of all source', load: () => import('./typecheck.ts') },
  try: { summary: 'call a package in the real dsh', load: () => import('./try.ts') },
  dev: { summary: 'call a package again on each save', load: () => import('./dev/command.ts') },
  use: { summary: 'install packages into your own dsh', load: () => import('./use/command.ts') },
  release: { summary: 'version, check and publish what changed', load: () => import('./release/command.ts') },
  demo: { summary: 'walk from a spec to a call in the real dsh', load: () => import('./demo.ts') },
}

export async function main(args: string[]): Promise<void> {
  try {
    await dispatch(args)
  } catch (error) {
    if (!(error instanceof KitError)) throw error
    console.error(error.message)
    process.exitCode = 1
  }
}

/** cac reads only the first word. It would turn a value such as `007` into a number, so commands use `parseFlags`. */
async function dispatch([word = '--help', ...args]: string[]): Promise<void> {
  const cli = cac('dsh-kit').help().version(kitManifest().version)
  for (const [name, command] of Object.entries(COMMANDS)) {
    cli.command(name, command.summary).action(() => start(command, args))
  }
  const { options } = cli.parse([...process.argv.slice(0, 2), word], { run: false })
  if (options.help || options.version) return
  if (!cli.matchedCommand) {
    throw new KitError(`There is no command "${word}". Use one of: ${Object.keys(COMMANDS).join(', ')}.`)
  }
  await cli.runMatchedCommand()
}

async function start({ load, runsAnywhere }: Command, args: string[]): Promise<void> {
  if (!runsAnywhere) {
    const { root } = findWorkspace()
    checkInstalled(root)
    if (turnFolders(root).length > 0) (await import('../generators/plan/apply.ts')).settleWorkspace(root, args)
  }
  const command = await load()
  // npm needs a "--" before a script's flags, and pnpm passes one on.
  await command.main(args[0] === '--' ? args.slice(1) : args)
}

/** The commands import the host's packages, which only an installed workspace has. */
function checkInstalled(root: string): void {
  if (!existsSync(join(root, 'node_modules/@deepseek-ai/dsh-tools'))) {
    throw new KitError(`The dependencies of ${root} are not installed. Run: pnpm install`)
  }
}
