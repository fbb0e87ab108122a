import { grammar, lastValue, readArguments } from '../../options.ts'
import type { Program, Shell } from '../shell.ts'
import { SOME_PATH, UNKNOWN, commandLine, linesOf, splitWords, withEscapes } from '../text.ts'
import { runScript } from './shells.ts'

const XARGS = grammar(
  `--arg-file|-a= --delimiter|-d= -E= --eof|-e[=] -I|-J= --replace|-i[=] -L= --max-lines|-l[=] --max-args|-n=
   --max-procs|-P= --max-chars|-s= --process-slot-var= -R= -S= --null|-0`,
  { stopsAtOperand: true, abbreviates: true },
)
const PARALLEL = grammar(
  `--jobs|-j|-P= --max-args|-n|-N= -I= --arg-file|-a= --delimiter|-d= --colsep|-C= --sshlogin|-S= --halt= --joblog=
   --timeout= --delay= --retries= --results= --workdir= --dry-run --quote|-q`,
  { stopsAtOperand: true },
)

function substituted(argv: readonly string[], marker: string, item: string, shell: Shell): string[] {
  return argv.map((word) => {
    const pieces = word.split(marker)
    shell.spend(word.length + (pieces.length - 1) * item.length)
    return pieces.join(item)
  })
}

const xargs: Program = ({ args, stdin }, shell) => {
  const parsed = readArguments(args, XARGS)
  const { options, operands } = parsed
  const file = lastValue(parsed, '--arg-file')
  const input = (file === undefined ? stdin : shell.readFile(file))?.trim() || UNKNOWN
  const argv = operands.length > 0 ? operands : ['echo']
  const marker = lastValue(parsed, '-I') ?? lastValue(parsed, '--replace')
  if (marker !== undefined) {
    return [...new Set(linesOf(input))]
      .map((line) => shell.run(substituted(argv, marker || '{}', line, shell)))
      .join('')
  }
  if (options.has('-L') || options.has('--max-lines')) {
    return linesOf(input)
      .map((line) => shell.run(argv.concat(splitWords(line))))
      .join('')
  }
  const items = options.has('--null') || options.has('--delimiter') ? linesOf(input) : splitWords(input)
  const size = Math.max(1, Number(lastValue(parsed, '--max-args')) || items.length)
  let output = ''
  for (let start = 0; start < items.length; start += size)
    output += shell.run(argv.concat(items.slice(start, start + size)))
  return output
}

const parallel: Program = ({ args, stdin }, shell) => {
  const parsed = readArguments(args, PARALLEL)
  const { options, operands } = parsed
  if (options.has('--dry-run')) return `${UNKNOWN}\n`
  const listStart = operands.findIndex((word) => word.startsWith(':::'))
  const words = listStart < 0 ? operands : operands.slice(0, listStart)
  const items = listStart < 0 ? linesOf(stdin || UNKNOWN) : operands.slice(listStart + 1)
  const template = options.has('--quote') ? commandLine(words).replaceAll("'{}'", '{}') : words.join(' ')
  const marker = lastValue(parsed, '-I') ?? '{}'
  const line = template.includes(marker) ? template : `${template} ${marker}`
  const scriptFor = (item: string): string =>
    template === '' ? item : substituted([line], marker, commandLine([item]), shell).join('')
  return items.map((item) => runScript(shell, scriptFor(item))).join('')
}

/** `find` and `fd`: a command runs from one of `starts` to a `;`, a `{} +` or the end. */
function finder(starts: RegExp, appendsPath: boolean): Program {
  return ({ args }, shell) => {
    let output: string | undefined
    for (let index = 0; index < args.length; index++) {
      if (!starts.test(args[index] ?? '')) continue
      const start = ++index
      while (index < args.length && args[index] !== ';' && !(args[index] === '+' && args[index - 1] === '{}')) index++
      const argv = args.slice(start, index)
      if (appendsPath && !argv.some((word) => word.includes('{}'))) argv.push('{}')
      output = (output ?? '') + shell.subshell(() => shell.run(substituted(argv, '{}', SOME_PATH, shell)))
    }
    const format = args.includes('-printf') ? args[args.indexOf('-printf') + 1] : undefined
    return output ?? withEscapes(format ?? '%p\n').replace(/%[a-zA-Z]/g, SOME_PATH)
  }
}

/** Programs that run a command for each item of a list. */
export const REPEATERS: Readonly<Record<string, Program>> = {
  'xargs gxargs': xargs,
  parallel,
  'find gfind': finder(/^-(exec|execdir|ok|okdir)$/, false),
  'fd fdfind': finder(/^(-x|-X|--exec|--exec-batch)$/, true),
}
