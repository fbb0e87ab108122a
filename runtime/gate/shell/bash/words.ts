import type { Word, WordPart } from 'unbash'
import { UNKNOWN, unsetValue } from '../text.ts'
import type { Value } from '../variables.ts'
import { expandParameter, lookUp } from './parameters.ts'
import type { Scope } from './scope.ts'

/** The arguments that a word becomes. */
export function expandWord(word: Word, scope: Scope): string[] {
  const { parts } = word
  if (!parts) return [word.value]
  const fields: string[] = []
  // More than one field is open after a brace expansion.
  let open: string[] = []
  const extend = (endings: readonly string[]): void => {
    if (endings.length > 1) scope.shell.spend(16 * open.length * endings.length)
    else scope.shell.spend(open.length)
    open = open.length === 0 ? [...endings] : open.flatMap((start) => endings.map((ending) => start + ending))
  }
  const close = (): void => {
    for (const field of open) fields.push(field)
    open = []
  }
  const addFields = (pieces: Value, keepEmpty: boolean): void =>
    pieces.forEach((piece, index) => {
      if (index > 0) close()
      if (keepEmpty || piece !== '') extend([piece])
    })

  for (const part of parts) {
    if (part.type === 'DoubleQuoted' || part.type === 'LocaleString') {
      if (part.parts.length === 0) extend([''])
      for (const child of part.parts) addFields(valueOf(child, scope), true)
    } else if (part.type === 'BraceExpansion' && !part.parts && !part.text.includes('{', 1)) {
      extend(part.text.slice(1, -1).split(','))
    } else if ('value' in part) {
      extend([part.value])
    } else {
      const { variables } = scope.shell
      addFields(
        valueOf(part, scope).flatMap((text) => variables.split(text)),
        false,
      )
    }
  }
  close()
  return fields
}

/** A word where the shell does not split, as in an assignment. */
export function expandText(word: Word | undefined, scope: Scope): string {
  return word?.parts ? joinParts(word.parts, scope) : (word?.value ?? '')
}

export function joinParts(parts: readonly WordPart[], scope: Scope): string {
  return parts.map((part) => valueOf(part, scope).join(' ')).join('')
}

function valueOf(part: WordPart, scope: Scope): Value {
  switch (part.type) {
    case 'DoubleQuoted':
    case 'LocaleString':
      return [joinParts(part.parts, scope)]
    case 'SimpleExpansion':
      return lookUp(part.text.slice(1), undefined, scope.shell) ?? [unsetValue(part.text.slice(1))]
    case 'ParameterExpansion':
      return expandParameter(part, scope.shell, (word) => expandText(word, scope))
    case 'CommandExpansion':
      return [scope.substitute(part.script).trimEnd()]
    case 'ProcessSubstitution': {
      const path = `/dev/fd/${part.pos}`
      scope.shell.writeFile(path, scope.substitute(part.script))
      return [path]
    }
    case 'ArithmeticExpansion':
      scope.visit(part)
      return [UNKNOWN]
    case 'BraceExpansion':
    case 'ExtendedGlob':
      scope.visit(part)
      return [part.text]
    default:
      return [part.value]
  }
}
