import { grammar, lastValue, readArguments } from '../options.ts'
import { runScript } from '../shell/programs/shells.ts'
import type { Shell } from '../shell/shell.ts'
import { type Subcommand, subcommand } from './subcommand.ts'

const FOREACH = grammar('', { stopsAtOperand: true })
const FORCE = grammar('--force|-f -h|--help', { abbreviates: true })

/** As git runs a command of the user's: the first word is a script, and the rest are added to it as arguments. */
export function runAsGitDoes(shell: Shell, [script = '', ...args]: readonly string[], stdin?: string): string {
  return runScript(shell, args.length > 0 ? `${script} "$@"` : script, stdin, [script, ...args])
}

/** The subcommands that run other commands. */
export const RUNNING_COMMANDS: Readonly<Record<string, Subcommand>> = {
  submodule: subcommand(
    '',
    ({ operands: [verb, ...args], shell }) => {
      if (verb === 'foreach') runAsGitDoes(shell, readArguments(args, FOREACH).operands)
      const { options } = readArguments(args, FORCE)
      const forces = options.has('--force') && !options.has('-h')
      return [forces && verb === 'deinit' && 'worktree-force', forces && verb === 'update' && 'checkout-force']
    },
    true,
  ),
  bisect: subcommand(
    '',
    ({ operands: [verb, ...argv], shell }) => {
      if (verb === 'run') shell.run(argv)
      return []
    },
    true,
  ),
  'for-each-repo': subcommand(
    '--config=',
    ({ operands, shell }) => {
      shell.run(['git', ...operands])
      return []
    },
    true,
  ),
  difftool: subcommand('--extcmd|-x=', (call) => {
    runScript(call.shell, lastValue(call, '--extcmd') ?? '')
    return []
  }),
}
