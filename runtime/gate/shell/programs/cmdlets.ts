import type { Program } from '../shell.ts'
import { splitWords } from '../text.ts'

/**
 * Sorts a cmdlet's arguments. `names` are the parameters that take a value, the positional ones first. As in
 * PowerShell, any start of a name in any letter case will do. A list has been flattened by now, so one takes the rest.
 */
function bind(args: readonly string[], names: readonly string[], switches: readonly string[]): Map<string, string[]> {
  const bound = new Map<string, string[]>()
  let current: string | undefined
  for (const arg of args.flatMap((word) => /^(-[a-z]{2,}):(.+)$/is.exec(word)?.slice(1) ?? word)) {
    const written = /^-([a-z]{2,}):?$/i.exec(arg)?.[1]?.toLowerCase()
    const name = written && [...names, ...switches].find((candidate) => candidate.startsWith(written))
    if (name) {
      bound.set(name, [])
      current = names.includes(name) ? name : undefined
      continue
    }
    current ??= names.find((candidate) => !bound.has(candidate)) ?? ''
    if (!bound.get(current)?.push(arg)) bound.set(current, [arg])
    if (!/^(argumentlist|args|value)$/.test(current)) current = undefined
  }
  return bound
}

const PROCESS_PARAMETERS = `filepath argumentlist args workingdirectory verb windowstyle credential erroraction
  redirectstandardoutput redirectstandarderror redirectstandardinput`.split(/\s+/)

/** PowerShell's own commands that run, name or save other commands. */
export const CMDLETS: Readonly<Record<string, Program>> = {
  'invoke-expression iex'({ args, stdin }, shell) {
    const [text = stdin ?? ''] = bind(args, ['command', 'erroraction'], []).get('command') ?? []
    return shell.script(text, 'powershell')
  },
  'start-process saps start'({ args }, shell) {
    const bound = bind(args, PROCESS_PARAMETERS, ['wait', 'nonewwindow', 'passthru', 'whatif'])
    const line = (bound.get('argumentlist') ?? bound.get('args') ?? []).join(' ')
    if (!bound.has('whatif')) shell.run((bound.get('filepath') ?? []).concat(splitWords(line)))
    return ''
  },
  'set-alias new-alias sal nal'({ args }, shell) {
    const bound = bind(args, ['name', 'value', 'scope', 'option'], ['force'])
    const [name] = bound.get('name') ?? []
    const target = bound.get('value') ?? []
    if (name) shell.define(name, (later, rest, stdin) => later.run(target.concat(rest), stdin))
    return ''
  },
  'set-variable new-variable sv'({ args }, { variables }) {
    const bound = bind(args, ['name', 'value', 'scope', 'option'], ['force'])
    variables.set(bound.get('name')?.[0]?.toLowerCase() ?? '', [bound.get('value') ?? []])
    return ''
  },
  'set-content add-content out-file'({ name, args, stdin }, shell) {
    const bound = bind(args, ['path', 'value', 'filepath', 'literalpath', 'encoding'], ['append', 'force', 'nonewline'])
    const [path] = bound.get('path') ?? bound.get('filepath') ?? bound.get('literalpath') ?? []
    const text = bound.get('value')?.join('\n') ?? stdin ?? ''
    if (path) shell.writeFile(path, `${text}\n`, name === 'add-content' || bound.has('append'))
    return ''
  },
}
