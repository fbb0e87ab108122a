import { grammar, lastValue, readArguments } from '../../options.ts'
import type { Program } from '../shell.ts'
import { UNKNOWN, commandLine, linesOf, unsetValue } from '../text.ts'

const READ = grammar('-a= -d= -i= -n= -N= -p= -t= -u=')
const MAPFILE = grammar('-d= -n= -O= -s= -u= -C= -c=')

const read: Program = ({ args, stdin }, { variables }) => {
  const parsed = readArguments(args, READ)
  const names = parsed.operands.length > 0 ? parsed.operands : ['REPLY']
  const array = lastValue(parsed, '-a')
  // With another delimiter, one read may take every line.
  const records = linesOf(stdin ?? '').concat(parsed.options.has('-d') ? (stdin ?? []) : [])
  const rows = [...new Set(records)].map((record) =>
    names.length > 1 || array ? variables.split(record.trim()) : [record.trim()],
  )
  if (array) variables.set(array, rows.length > 0 ? rows : [[UNKNOWN]])
  names.forEach((name, index) => {
    const values = rows.map((row) => {
      const text = index === names.length - 1 ? row.slice(index).join(' ') : row[index]
      return [text && text !== UNKNOWN ? text : unsetValue(name)]
    })
    variables.set(name, values.length > 0 ? values : [[unsetValue(name)]])
  })
  return ''
}

/** PowerShell also takes `-Path:x`, and cmd has `/d`. */
function folderAmong(args: readonly string[]): string | undefined {
  return args.map((arg) => arg.replace(/^-\w+:/, '')).find((arg) => !/^-|^\/d$/i.test(arg))
}

/** Commands that change the shell's own state. */
export const BUILTINS: Readonly<Record<string, Program>> = {
  'cd chdir set-location sl'({ args }, shell) {
    const goesBack = args.at(-1) === '-'
    shell.changeFolder(goesBack ? (shell.folderBefore(shell.cwd ?? '') ?? UNKNOWN) : (folderAmong(args) ?? '~'))
    return ''
  },
  'pushd push-location'({ args }, shell) {
    shell.folderStack.push(shell.cwd ?? UNKNOWN)
    shell.changeFolder(folderAmong(args) ?? '.')
    return ''
  },
  'popd pop-location'(_, shell) {
    shell.changeFolder(shell.folderStack.pop() ?? UNKNOWN)
    return ''
  },
  eval: ({ args, stdin }, shell) => shell.script(args.slice(args[0] === '--' ? 1 : 0).join(' '), 'bash', { stdin }),
  trap({ args }, shell) {
    shell.subshell(() => shell.script(args.find((arg) => !arg.startsWith('-')) ?? '', 'bash'))
    return ''
  },
  alias({ args }, shell) {
    for (const arg of args) {
      const [, name, text] = /^([^=]+)=(.*)$/s.exec(arg) ?? []
      if (name)
        shell.define(name, (later, rest, stdin) => later.script(`${text} ${commandLine(rest)}`, 'bash', { stdin }))
    }
    return ''
  },
  read,
  'mapfile readarray'({ args, stdin }, { variables }) {
    variables.set(readArguments(args, MAPFILE).operands[0] ?? 'MAPFILE', [linesOf(stdin ?? UNKNOWN)])
    return ''
  },
  set({ args }, { variables }) {
    const start = /^[-+]/.test(args[0] ?? '-') ? args.indexOf('--') + 1 || undefined : 0
    if (start !== undefined) variables.parameters = ['bash', ...args.slice(start)]
    return ''
  },
  shift({ args }, shell) {
    shell.variables.parameters = shell.variables.parameters?.toSpliced(1, Number(args[0] ?? 1))
    shell.spend(shell.variables.parameters?.length ?? 0)
    return ''
  },
  unset({ args }, { variables }) {
    for (const name of args) variables.set(name, [[name === 'IFS' ? UNKNOWN : '']])
    return ''
  },
  'export local declare typeset readonly'({ name, args }, { variables }) {
    for (const arg of args) {
      const [, variable, value] = /^(\w+)(?:=(.*))?$/s.exec(arg) ?? []
      if (variable && name === 'local') variables.makeLocal(variable)
      if (variable && value !== undefined) variables.set(variable, [[value]])
    }
    return ''
  },
  'true false : test [': () => '',
}
