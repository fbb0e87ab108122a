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

interface Word {
  /** As typed, with its quotes. */
  readonly text: string
  readonly value: string
}

/** Splits the text of `--run` as a shell would, once, into the spec's list. `[-n {count}]` is a group. */
export function splitRun(text: string): RunList {
  const [program, ...words] = plainWordsOf(text) ?? []
  if (!program) {
    throw new KitError(
      '--run must be one program and its arguments. No shell runs it, so there are no pipes, redirections or variables. Quote such characters, or put them in a script and run that.',
    )
  }
  const entries: (string | string[])[] = []
  while (words.length > 0) {
    const group = words.splice(0, groupLength(words)).map(({ value }) => value)
    entries.push(group.length > 0 ? withoutBrackets(group) : words.shift()!.value)
  }
  return [program.value, ...entries]
}

/** Undefined unless the text is one command that needs no shell. */
function plainWordsOf(text: string): Word[] | undefined {
  const { commands, errors } = parse(text)
  const [statement] = commands
  if (!statement || commands.length > 1 || errors?.length || statement.background) return undefined
  const { command } = statement
  if (command.type !== 'Command' || !command.name) return undefined
  if (command.prefix.length > 0 || command.redirects.length > 0) return undefined
  const written = [command.name, ...command.args]
  const plain = written.flatMap((word) => (word.type === 'Word' && isPlain(word.parts) ? [word] : []))
  return plain.length === written.length ? plain : undefined
}

/** How many of the first words form a group. Brackets with no placeholder between them are the program's own. */
function groupLength(words: readonly Word[]): number {
  if (!words[0]?.text.startsWith('[')) return 0
  const length = words.findIndex(({ text }) => text.endsWith(']')) + 1
  return words.slice(0, length).some(({ value }) => value.includes('{')) ? length : 0
}

function withoutBrackets(group: readonly string[]): string[] {
  const opened = group.with(0, group[0]!.slice(1))
  return opened.with(-1, opened.at(-1)!.slice(0, -1)).filter(Boolean)
}
