import { parse } from 'unbash'
import type { RunList } from '../../../runtime/command/argv.ts'
import { KitError } from '../../kit-error.ts'

const PLAIN_PARTS = ['Literal', 'Glob', 'SingleQuoted', 'DoubleQuoted', 'AnsiCQuoted', 'BraceExpansion']

interface WordPart {
  readonly type: string
  readonly parts?: readonly WordPart[]
}

const isPlain = (parts: readonly WordPart[] = []): boolean =>
  parts.every((part) => PLAIN_PARTS.includes(part.type) && isPlain(part.parts))

/** Splits the text of `--run` as a shell would, once, into the spec's list. `[-n {count}]` is a group. */
export function splitRun(text: string): RunList {
  const { commands, errors } = parse(text)
  const [statement] = commands
  const command = statement?.command
  const isSimple = command?.type === 'Command' && commands.length === 1 && !errors?.length && !statement?.background
  const words =
    isSimple && command.name && command.prefix.length + command.redirects.length === 0
      ? [command.name, ...command.args]
      : []
  const [program, ...rest] = words.flatMap((word) => (word.type === 'Word' && isPlain(word.parts) ? [word] : []))
  if (!program || rest.length + 1 < words.length) {
    throw new KitError(
      '--run must be one program and its arguments. No shell runs it, so there are no pipes, redirections or variables. Quote such characters, or put them in a script and run that.',
    )
  }

  const entries: (string | string[])[] = []
  for (let start = 0; start < rest.length; start++) {
    const end = rest[start]?.text.startsWith('[')
      ? rest.findIndex((word, index) => index >= start && word.text.endsWith(']'))
      : -1
    const group = rest.slice(start, end + 1).map(({ value }) => value)
    if (group.some((value) => value.includes('{'))) {
      entries.push(
        group
          .map((value, index) => value.slice(index === 0 ? 1 : 0, index === group.length - 1 ? -1 : undefined))
          .filter(Boolean),
      )
      start = end
    } else entries.push(rest[start]?.value ?? '')
  }
  return [program.value, ...entries]
}
