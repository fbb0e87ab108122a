import type { ParameterDefaultOperation, ParameterExpansionPart, ParameterOperation, Word } from 'unbash'
import type { Shell } from '../shell.ts'
import { SOME_PATH, UNKNOWN, unsetValue } from '../text.ts'
import type { Value } from '../variables.ts'

/** Longer text is not matched against a pattern, which could take time out of proportion. */
const LONGEST_MATCHED = 200

type Expand = (word: Word | undefined) => string

/** The value of `$name` or `${name[index]}`, when the command has set it. */
export function lookUp(name: string, index: string | undefined, shell: Shell): Value | undefined {
  const { variables } = shell
  let value: Value | undefined
  if (name === '@' || name === '*') value = variables.parameters?.slice(1)
  else if (/^\d/.test(name)) value = variables.parameters && [variables.parameters[Number(name)] ?? '']
  else value = (index && variables.get(`${name}[${index}]`)) || elementsAt(variables.get(name), index ?? '0', shell)
  for (const element of value ?? []) shell.spend(element.length + 1)
  return value && (name === '*' || index === '*') ? [value.join(' ')] : value
}

function elementsAt(value: Value | undefined, index: string, { variables }: Shell): Value | undefined {
  if (!value || index === '@' || index === '*') return value
  const element = /^-?\d+$/.test(index) ? value.at(Number(index)) : variables.pick(`[${index}]`, value)
  return [element ?? '']
}

/** The value of `${…}`. Every word in it goes through `expand`, so that its substitutions are followed. */
export function expandParameter(part: ParameterExpansionPart, shell: Shell, expand: Expand): Value {
  const { parameter, prefix, operation } = part
  const index = part.index && expand(part.index)
  const isCount = prefix === '#' || (prefix === '!' && index !== undefined)
  const name = prefix === '!' ? (lookUp(parameter, undefined, shell)?.[0] ?? '') : parameter
  const value = isCount ? [UNKNOWN] : lookUp(name, index, shell)
  if (operation?.type === 'Default')
    return withDefault(name, value, operation.operator, expand(operation.operand), shell)
  const elements = value ?? [unsetValue(name)]
  if (operation?.type === 'Slice' && (name === '@' || index === '@')) {
    const start = Number(expand(operation.offset)) - (name === '@' ? 1 : 0)
    return elements.slice(start).slice(0, operation.length ? Number(expand(operation.length)) : undefined)
  }
  if (!operation) return elements
  const edit = editOf(operation, expand)
  return elements.map((text) => {
    const edited = text.length > LONGEST_MATCHED ? undefined : edit(text)
    shell.spend(edited?.length ?? 1)
    return edited ?? (text.includes(SOME_PATH) ? SOME_PATH : UNKNOWN)
  })
}

/** A variable that the command does not set is taken to be unset, except where being set adds an argument. */
function withDefault(
  name: string,
  value: Value | undefined,
  operator: ParameterDefaultOperation['operator'],
  operand: string,
  { variables }: Shell,
): Value {
  const isSet = value !== undefined && (value.join('') !== '' || !operator.startsWith(':'))
  if (operator.endsWith('?')) return value ?? [unsetValue(name)]
  if (operator.endsWith('+'))
    return [value ? (isSet ? operand : '') : (variables.pick(`+${name}`, [operand, '']) ?? '')]
  if (!isSet && operator.endsWith('=')) variables.set(name, [[operand]])
  return isSet ? value : [operand]
}

function editOf(operation: ParameterOperation, expand: Expand): (text: string) => string | undefined {
  switch (operation.type) {
    case 'CaseModification':
      return (text) => (operation.operator[0] === ',' ? text.toLowerCase() : text.toUpperCase())
    case 'Remove': {
      const glob = globSource(expand(operation.operand), operation.operator === '#' ? '.*?' : '.*')
      const source = { '#': `^()${glob}`, '##': `^()${glob}`, '%': `^(.*)${glob}$`, '%%': `^(.*?)${glob}$` }
      return (text) => glob && text.replace(new RegExp(source[operation.operator], 's'), '$1')
    }
    case 'Replace': {
      const [glob, replacement] = [globSource(expand(operation.pattern), '.*'), expand(operation.replacement)]
      const source = { '/': `${glob}`, '//': `${glob}`, '/#': `^${glob}`, '/%': `${glob}$` }[operation.operator]
      return (text) =>
        glob && text.replace(new RegExp(source, operation.operator === '//' ? 'gs' : 's'), () => replacement)
    }
    case 'Slice': {
      const [start, length] = [Number(expand(operation.offset)), Number(expand(operation.length) || Infinity)]
      return (text) => (Number.isNaN(start + length) ? undefined : text.slice(start).slice(0, length))
    }
    default:
      return () => undefined
  }
}

/** Only simple patterns: no brackets, and one star at most. */
function globSource(glob: string, star: string): string | undefined {
  if (glob.length > LONGEST_MATCHED || /\[|\*.*\*/s.test(glob)) return undefined
  return `(?:${glob.replace(/[^\w]/g, (mark) => (mark === '*' ? star : mark === '?' ? '.' : `\\${mark}`))})`
}
