import { type Arguments, grammar, hasAny, lastValue, readArguments } from '../../options.ts'
import type { Program, Shell } from '../shell.ts'
import { UNKNOWN, splitWords } from '../text.ts'
import { runScript } from './shells.ts'

/** `options` need list only those with a value. `--chdir` moves, `--look` runs nothing and `--shell` reads stdin. */
function wrapper(options = '', ownOperands = 0): Program {
  const syntax = grammar(`${options} --help|--version`, { stopsAtOperand: true, abbreviates: true })
  return ({ args, stdin }, shell) => {
    const parsed = readArguments(args, syntax)
    if (hasAny(parsed, '--help', '--look')) return `${parsed.operands[0] ?? ''}\n`
    const argv = splitWords(lastValue(parsed, '--split-string') ?? '').concat(parsed.operands.slice(ownOperands))
    if (argv.length === 0 && hasAny(parsed, '--shell')) return runScript(shell, stdin ?? '')
    if (argv[0] === '-c' || argv[0] === '--command') return runScript(shell, argv[1] ?? '', stdin)
    return inFolder(parsed, shell, () => runWithEnvironment(argv, stdin, shell))
  }
}

function inFolder(parsed: Arguments, shell: Shell, run: () => string): string {
  const folder = lastValue(parsed, '--chdir')
  if (folder === undefined) return run()
  return shell.subshell(() => {
    shell.changeFolder(folder)
    return run()
  })
}

function runWithEnvironment(argv: readonly string[], stdin: string | undefined, shell: Shell): string {
  shell.spend(argv.length)
  if (argv[0] === '-' || argv[0] === '--') return runWithEnvironment(argv.slice(1), stdin, shell)
  const [, name, value = ''] = /^(\w+)=(.*)$/s.exec(argv[0] ?? '') ?? []
  if (!name) return shell.run(argv, stdin)
  return shell.variables.with(name, [[value]], () => runWithEnvironment(argv.slice(1), stdin, shell))
}

/**
 * For programs with too many options to list. The command comes after one of `verbs`, the program's own operands, and
 * options, each of which may have taken a value. `--` settles it.
 */
function launcher(verbs?: RegExp, ownOperands = 0): Program {
  return ({ args, stdin }, shell) => {
    const start = verbs ? args.findIndex((arg) => verbs.test(arg)) + 1 : 0
    if (verbs && start === 0) return `${UNKNOWN}\n`
    let owed = ownOperands
    for (let index = start; index < args.length; index++) {
      const [previous = '', arg = '', next] = [args[index - 1], args[index], args[index + 1]]
      if (arg === '--') owed = 0
      if (/^-|^\w+=/.test(arg)) continue
      const mayBeValue = /^-(?!-$)[^=]*$/.test(previous) && index > start
      // A container or an environment may have the program's name.
      const isCommand = arg !== '.' && shell.isNotable(arg) && next !== arg && next !== '--'
      if (!isCommand && next !== undefined && (mayBeValue || owed-- > 0) && !/^(echo|printf|grep)$/.test(arg)) continue
      const isScript = next === undefined && (index === start || /^(-c|--call|--shell-mode|--)$/.test(previous))
      return isScript ? runScript(shell, arg, stdin) : shell.run(args.slice(index), stdin)
    }
    return `${UNKNOWN}\n`
  }
}

/** Programs that run their arguments as a command. */
export const WRAPPERS: Readonly<Record<string, Program>> = {
  'sudo doas gsudo pkexec': wrapper(
    `--user|-u= --group|-g= --host|-h= --prompt|-p= --role|-r= --type|-t= --close-from|-C= --chdir|-D= --chroot|-R=
     --command-timeout|-T= --other-user|-U= --look|--list|-l|--edit|-e --shell|-s|--login|-i`,
  ),
  env: wrapper('--unset|-u= --chdir|-C= --split-string|-S= --argv0|-a= -P='),
  command: wrapper('--look|-v|-V'),
  exec: wrapper('-a='),
  'builtin nohup setsid chronic unbuffer busybox noglob nocorrect winpty fakeroot eatmydata torsocks call': wrapper(),
  'time gtime': wrapper('--format|-f= --output|-o='),
  nice: wrapper('--adjustment|-n='),
  ionice: wrapper('--class|-c= --classdata|-n='),
  stdbuf: wrapper('--input|-i= --output|-o= --error|-e='),
  caffeinate: wrapper('-t= -w='),
  sshpass: wrapper('-p= -f= -d= -P='),
  'timeout gtimeout': wrapper('--signal|-s= --kill-after|-k=', 1),
  flock: wrapper('--timeout|--wait|-w= --conflict-exit-code|-E=', 1),
  'taskset chrt chroot gosu su-exec': wrapper('', 1),
  [`strace ltrace valgrind unshare nsenter systemd-run setpriv prlimit firejail bwrap xvfb-run proxychains proxychains4
    ssh-agent retry entr watchexec wsl npx pnpx bunx uvx cross-env dotenv xcrun arch`]: launcher(),
  'npm pnpm yarn bun lerna bundle asdf rbenv pyenv': launcher(/^(exec|dlx|x)$/),
  'uv poetry pipenv pdm hatch pixi conda mamba micromamba devbox op doppler': launcher(/^run$/),
  'docker podman docker-compose kubectl oc lxc direnv mise aws-vault': launcher(/^(exec|run|x)$/, 1),
  nix: launcher(/^(-c|--command)$/),
}
