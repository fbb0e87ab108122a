import { grammar, hasAny, readArguments } from '../../options.ts'
import type { Call, Program, Shell } from '../shell.ts'
import { SOME_PATH, UNKNOWN, linesOf, withEscapes } from '../text.ts'
import { runScript } from './shells.ts'

const GREP = grammar('--files-with-matches|-l --files-without-match|-L --files -e= -f= -m= -A= -B= -C= -g= -t=')

const printf: Program = ({ args }, shell) => {
  const target = args[0] === '-v' ? args[1] : undefined
  const [format = '', ...values] = args.slice(target ? 2 : args[0] === '--' ? 1 : 0)
  const template = withEscapes(format)
  let output = ''
  let used = 0
  do {
    shell.spend(template.length)
    output += template.replace(/%[-\d.]{0,9}[a-z%]/g, (slot) => (slot === '%%' ? '%' : (values[used++] ?? '')))
  } while (used > 0 && used < values.length)
  if (target) shell.variables.set(target, [[output]])
  return target ? '' : output
}

const filter = ({ stdin }: Call): string => stdin ?? `${UNKNOWN}\n`

function concatenate(call: Call, shell: Shell): string {
  const files = call.args.filter((arg) => !/^-./.test(arg))
  if (files.length === 0) return filter(call)
  return files.map((file) => (file === '-' ? filter(call) : (shell.readFile(file) ?? `${UNKNOWN}\n`))).join('')
}

/** Programs whose output is known well enough to follow, should it reach a shell or become arguments. */
export const PRINTERS: Readonly<Record<string, Program>> = {
  'echo write-output write'({ args }) {
    const start = args.findIndex((arg) => !/^-[neE]+$/.test(arg))
    const text = start < 0 ? '' : args.slice(start).join(' ')
    return `${args.slice(0, start).some((flags) => flags.includes('e')) ? withEscapes(text) : text}\n`
  },
  printf,
  'cat get-content gc': concatenate,
  tee(call, shell) {
    const append = call.args.includes('-a')
    for (const file of call.args) if (!file.startsWith('-')) shell.writeFile(file, filter(call), append)
    return filter(call)
  },
  'sort uniq head tail tac cut tr fzf select-object select sort-object out-string select-string sls': filter,
  'grep egrep rg': (call) =>
    hasAny(readArguments(call.args, GREP), '--files-with-matches', '--files-without-match', '--files')
      ? `${SOME_PATH}\n`
      : filter(call),
  sed(call, shell) {
    const replacement = call.args.map((arg) => /^s([/|#,@])(.*?)\1(.*)\1\w*$/.exec(arg.slice(0, 1000))).find(Boolean)
    if (!replacement?.[3]) return filter(call)
    const text = replacement[3].replace(/&|\\\d/g, UNKNOWN)
    if (!replacement[2]?.startsWith('^')) return `${text}\n${filter(call)}`
    const lines = linesOf(filter(call))
    shell.spend(lines.length * text.length)
    return lines.map((line) => `${text}${line}\n`).join('')
  },
  'awk gawk'(call, shell) {
    const [, action, expression = ''] = /\b(printf?|system)\b([^}]*)/.exec(call.args.join(' ')) ?? []
    if (!expression.includes('"')) return filter(call)
    const pieces = expression.match(/"[^"]*"|\$\w+|,/g) ?? []
    const textOf = (piece: string): string => (piece === ',' ? ' ' : piece[0] === '$' ? UNKNOWN : piece.slice(1, -1))
    const text = `${withEscapes(pieces.map(textOf).join('')).replaceAll('%s', UNKNOWN)}\n`
    return action === 'system' ? runScript(shell, text) : text
  },
  base64: ({ args, stdin }) =>
    stdin && args.some((arg) => /^(-d|-D|--decode)$/.test(arg)) ? Buffer.from(stdin, 'base64').toString() : UNKNOWN,
  'which type whence get-command gcm realpath readlink': ({ args }) =>
    `${args.find((arg) => !arg.startsWith('-')) ?? ''}\n`,
  'ls dir get-childitem gci pwd get-location': () => `${SOME_PATH}\n`,
}
