import type { Assignment, Command, CommandArgument } from 'unbash'
import { isKnown, programName } from '../text.ts'
import type { Value } from '../variables.ts'
import { withRedirects } from './redirects.ts'
import type { Scope } from './scope.ts'
import { expandText, expandWord } from './words.ts'

/** Follows one simple command, once for each set of values that its variables may have. */
export function readCommand(command: Command, scope: Scope, stdin: string | undefined): string {
  const { shell } = scope
  const { name, prefix, args, redirects } = command
  const source = scope.text.slice(command.pos, command.end)
  const assignments = prefix.filter((item) => item.type === 'Assignment')
  const argvs = shell.variables.variants(() => {
    shell.spend(args.length + 8)
    const argv = name ? expandWord(name, scope) : []
    if (name && argv[0] && !isKnown(programName(argv[0]))) argv[0] = shell.programMentioned(name.text) ?? argv[0]
    for (const arg of args) for (const field of expandArgument(arg, argv[0], scope)) argv.push(field)
    return argv
  })
  const runAll = (input: string | undefined): string => {
    // `$(< file)` has no program, and prints its input.
    if (!name) return assignments.length === 0 ? (input ?? '') : ''
    let output = ''
    for (const argv of argvs) {
      shell.source = source
      output += shell.run(argv, input)
    }
    return output
  }
  const run = (): string => (redirects.length > 0 ? withRedirects(redirects, scope, stdin, runAll) : runAll(stdin))

  if (!name) for (const assignment of assignments) shell.variables.set(assignment.name, valuesOf(assignment, scope))
  const withEnvironment = (index: number): string => {
    const assignment = assignments[index]
    if (!name || !assignment) return run()
    return shell.variables.with(assignment.name, valuesOf(assignment, scope), () => withEnvironment(index + 1))
  }
  return withEnvironment(0)
}

/** The parser gives an assignment only to `alias`, `export`, `local` and their like. */
function expandArgument(arg: CommandArgument, program: string | undefined, scope: Scope): string[] {
  if (arg.type === 'Word') return expandWord(arg, scope)
  if (program === 'alias' && arg.value.type === 'Word') return [`${arg.name}=${expandText(arg.value, scope)}`]
  const values = valuesOf(arg, scope)
  if (program === 'local') scope.shell.variables.makeLocal(arg.name)
  scope.shell.variables.set(arg.name, values)
  return []
}

function valuesOf({ name, value, append, index }: Assignment, scope: Scope): Value[] {
  const { shell } = scope
  return shell.variables.variants(() => {
    const earlier = append || index ? (shell.variables.get(name) ?? []) : []
    shell.spend(earlier.length + 1)
    const keyed = (key: string | undefined, text: string): string => {
      if (key !== undefined) shell.variables.set(`${name}[${key}]`, [[text]])
      return text
    }
    if (value.type === 'Word') {
      const text = expandText(value, scope)
      return index ? [...earlier, keyed(expandText(index, scope), text)] : [(earlier[0] ?? '') + text]
    }
    const elements = value.elements.flatMap((word) => expandWord(word, scope))
    return earlier.concat(
      elements.map((element) => {
        const [, key, text = element] = /^\[([^\]]+)\]=(.*)$/s.exec(element) ?? []
        return keyed(key, text)
      }),
    )
  })
}
