import { grammar, lastValue, readArguments } from '../../options.ts'
import type { Call, Program, Shell } from '../shell.ts'
import { UNKNOWN } from '../text.ts'

const SH = grammar('-c|--command -s -n -o= -O= --rcfile= --init-file= --version|--help', { stopsAtOperand: true })
const SSH = grammar('-B= -b= -c= -D= -E= -e= -F= -I= -i= -J= -L= -l= -m= -O= -o= -p= -R= -S= -W= -w=', {
  stopsAtOperand: true,
})
const COMMAND_OPTION = grammar('--command|-c|--run= --shell|-s= --group|-g=')
const WATCH = grammar('--interval|-n= --exec|-x', { stopsAtOperand: true })

const isStdin = (path: string | undefined): boolean => path === undefined || path === '-' || path === '/dev/stdin'

export function runScript(shell: Shell, text: string, stdin?: string, parameters?: readonly string[]): string {
  return shell.subshell(() => shell.script(text, 'bash', { stdin, parameters }))
}

const sh: Program = ({ name, args, stdin }, shell) => {
  const { options, operands } = readArguments(
    args.map((arg) => (/^\+[a-zA-Z]+$/.test(arg) ? `-${arg.slice(1)}` : arg)),
    SH,
  )
  const [first] = operands
  if (options.has('-n') || options.has('--version')) return ''
  if (options.has('-c')) return runScript(shell, first ?? '', stdin, operands.slice(1))
  if (options.has('-s') || isStdin(first)) return runScript(shell, stdin ?? '', undefined, [name, ...operands])
  return runScript(shell, shell.readFile(first ?? '') ?? UNKNOWN, stdin, operands)
}

const powershell: Program = ({ args, stdin }, shell) => {
  const run = (text = ''): string => shell.subshell(() => shell.script(text, 'powershell'))
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? ''
    const option = /^[-/]-?([a-z]+)$/i.exec(arg)?.[1]?.toLowerCase()
    const next = args[index + 1]
    if (!option) return run(isStdin(arg) ? stdin : (shell.readFile(arg) ?? args.slice(index).join(' ')))
    if ('command'.startsWith(option)) return run(isStdin(next) ? stdin : args.slice(index + 1).join(' '))
    if ('encodedcommand'.startsWith(option) || option === 'ec') {
      return run(Buffer.from(next ?? '', 'base64').toString('utf16le'))
    }
    if (/^(ex|ep|w|inp|o|conf|settings|v)/.test(option)) index++
  }
  return run(stdin)
}

/** A script that the same command wrote, as in `cat > x.sh <<EOF … EOF; ./x.sh`. */
export function runWrittenFile(path: string, { args, stdin }: Call, shell: Shell): string | undefined {
  const text = /[/\\]/.test(path) ? shell.readFile(path) : undefined
  if (text === undefined || /^#!(?!.*sh\b)/.test(text)) return undefined
  const dialect = /\.ps1$/i.test(path) ? 'powershell' : 'bash'
  return shell.subshell(() => shell.script(text, dialect, { stdin, parameters: [path, ...args] }))
}

/** Programs that take a script. */
export const SHELLS: Readonly<Record<string, Program>> = {
  'sh bash zsh dash ksh ash mksh fish': sh,
  'pwsh powershell': powershell,
  'source .': ({ args, stdin }, shell) =>
    shell.script((isStdin(args[0]) ? stdin : shell.readFile(args[0] ?? '')) ?? '', 'bash', {
      parameters: args.length > 1 ? args : undefined,
    }),
  cmd({ args }, shell) {
    const start = args.findIndex((arg) => /^\/+[ck]$/i.test(arg)) + 1
    const words = args.slice(start)
    const line = words.map((word) => (words.length > 1 && /\s/.test(word) ? `"${word}"` : word)).join(' ')
    // Near enough: both keep backslashes, and both end a command at `&`.
    return start > 0 ? shell.subshell(() => shell.script(line, 'powershell')) : ''
  },
  ssh({ args, stdin }, shell) {
    const command = readArguments(readArguments(args, SSH).operands.slice(1), SSH).operands.join(' ')
    return command ? runScript(shell, command, stdin) : runScript(shell, stdin ?? '')
  },
  'su runuser sg script nix-shell repo'({ args, stdin }, shell) {
    const parsed = readArguments(args, COMMAND_OPTION)
    const text = lastValue(parsed, '--command')
    if (text !== undefined) return runScript(shell, text, stdin)
    return parsed.separator === undefined
      ? runScript(shell, stdin ?? '')
      : shell.run(parsed.operands.slice(parsed.separator))
  },
  watch({ args }, shell) {
    const { options, operands } = readArguments(args, WATCH)
    return options.has('--exec') ? shell.run(operands) : runScript(shell, operands.join(' '))
  },
  'at batch': ({ stdin }, shell) => runScript(shell, stdin ?? ''),
  'tmux screen concurrently hyperfine'({ args }, shell) {
    for (const arg of args) if (arg.includes(' ')) runScript(shell, arg)
    return `${UNKNOWN}\n`
  },
}
