import type { ParameterExpansionPart, Word, WordPart } from 'unbash'
import { SOME_PATH, UNKNOWN, isKnown, unsetValue } from '../text.ts'
import type { Value } from '../variables.ts'
import type { Scope } from './scope.ts'

/** The arguments that a word becomes. */
export function expandWord(word: Word, scope: Scope): string[] {
  const { parts } = word
  if (!parts) return [word.value]
  const fields: string[] = []
  // More than one field is open after a brace expansion.
  let open: string[] = []
  const extend = (endings: readonly string[]): void => {
    scope.shell.spend(open.length * endings.length)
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
      addFields(
        valueOf(part, scope)
          .join(' ')
          .split(/[ \t\n]+/),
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
      return lookUp(part.text.slice(1), undefined, scope) ?? [unsetValue(part.text.slice(1))]
    case 'ParameterExpansion':
      return expandParameter(part, scope)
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

function lookUp(name: string, index: string | undefined, { shell }: Scope): Value | undefined {
  const { variables } = shell
  let value: Value | undefined
  if (name === '@' || name === '*') value = variables.parameters?.slice(1)
  else if (/^\d/.test(name)) value = variables.parameters && [variables.parameters[Number(name)] ?? '']
  else value = elementsAt(variables.get(name), index ?? '0', shell)
  for (const element of value ?? []) shell.spend(element.length + 1)
  return value && (name === '*' || index === '*') ? [value.join(' ')] : value
}

function elementsAt(value: Value | undefined, index: string, { variables }: Scope['shell']): Value | undefined {
  if (!value || index === '@' || index === '*') return value
  const element = /^-?\d+$/.test(index) ? value.at(Number(index)) : variables.pick(`[${index}]`, value)
  return [element ?? '']
}

function expandParameter(part: ParameterExpansionPart, scope: Scope): Value {
  const { parameter, prefix, index, operation } = part
  if (index) expandText(index, scope)
  const name = prefix === '!' ? (lookUp(parameter, undefined, scope)?.[0] ?? '') : parameter
  const value = prefix === '#' ? [UNKNOWN] : lookUp(name, index?.text, scope)
  if (!operation) return value ?? [unsetValue(name)]
  const text = value?.join(' ') ?? unsetValue(name)
  if (operation.type === 'Default') {
    const operand = expandText(operation.operand, scope)
    const isSet = value !== undefined && (text !== '' || !operation.operator.startsWith(':'))
    if (operation.operator.endsWith('?')) return value ?? [text]
    if (operation.operator.endsWith('+')) {
      return [value ? (isSet ? operand : '') : (scope.shell.variables.pick(`+${name}`, [operand, '']) ?? '')]
    }
    if (!isSet && operation.operator.endsWith('=')) scope.shell.variables.set(name, [[operand]])
    return isSet ? value : [operand]
  }
  scope.visit(operation)
  if (operation.type === 'CaseModification') return [operation.operator[0] === ',' ? text.toLowerCase() : UNKNOWN]
  if (operation.type === 'Slice' && value && (name === '@' || index?.text === '@') && !operation.length) {
    return value.slice(Number(operation.offset.value) - (name === '@' ? 1 : 0))
  }
  if (operation.type === 'Replace' && isKnown(text) && !operation.pattern.parts) {
    const replacement = expandText(operation.replacement, scope)
    const pieces = text.split(operation.pattern.value)
    scope.shell.spend(pieces.length * replacement.length)
    return [
      operation.operator === '//' ? pieces.join(replacement) : text.replace(operation.pattern.value, () => replacement),
    ]
  }
  return [text.includes(SOME_PATH) ? SOME_PATH : UNKNOWN]
}
