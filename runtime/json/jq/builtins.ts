// jq's functions, by name and number of arguments.
import { round } from '../arithmetic.ts'
import { areEqual } from '../compare.ts'
import { invalidQuery, mismatch } from '../errors.ts'
import { fromJson } from '../jmespath/additions.ts'
import { abs, length, toNumber, toText } from '../jmespath/functions.ts'
import { split } from '../jmespath/strings.ts'
import type { Limits } from '../limits.ts'
import { LONGEST_STEP, spend } from '../pace.ts'
import { stringify } from '../stringify.ts'
import { type Numeric, type TypeName, type Value, type ValueObject, isObject, typeOf } from '../value.ts'
import { type Filter, identity, membersOf, outputsOf, paired } from './filters.ts'
import { total, totalOrder } from './operators.ts'

/** Those that are written in jq. `f` and `g` are the arguments. */
export const DEFINITIONS: Readonly<Record<string, string>> = {
  'select/1': 'if f then . else empty end',
  'map/1': '[.[] | f]',
  'map_values/1': 'if type == "array" then map(first(f)) else with_entries({key, value: (.value | first(f))}) end',
  'with_entries/1': 'to_entries | map(f) | from_entries',
  'from_entries/0':
    'map({(.key // .name // .Key // .Name): (if has("value") then .value else .Value end)}) | add // {}',
  'not/0': 'if . then false else true end',
  'values/0': 'select(. != null)',
  'arrays/0': 'select(type == "array")',
  'objects/0': 'select(type == "object")',
  'strings/0': 'select(type == "string")',
  'numbers/0': 'select(type == "number")',
  'first/0': '.[0]',
  'last/0': '.[-1]',
  'first/1': 'limit(1; f)',
  'limit/2': '[g][:f][]',
  'any/0': 'any(.)',
  'all/0': 'all(.)',
  'any/1': 'any(.[]; f)',
  'all/1': 'all(.[]; f)',
  'any/2': '[f | g | select(.)] != []',
  'all/2': '[f | g | select(not)] == []',
  'sort/0': 'sort_by(.)',
  'sort_by/1': '[group_by(f)[][]]',
  'unique/0': 'unique_by(.)',
  'unique_by/1': 'group_by(f) | map(.[0])',
  'min/0': 'min_by(.)',
  'max/0': 'max_by(.)',
  'min_by/1': 'sort_by(f) | first',
  'max_by/1': 'sort_by(f) | last',
  'round/0': 'if . < 0 then . - 0.5 | ceil else . + 0.5 | floor end',
  'test/1': 'test(f; "")',
}

type Builtin = (args: [Filter, Filter], limits: Limits) => Filter

export const BUILTINS: Readonly<Record<string, Builtin>> = {
  'empty/0': () => () => {},
  'type/0': onInput(undefined, typeOf),
  'length/0': onInput(undefined, lengthOf),
  'add/0': onInput(undefined, (value: Value) => total(membersOf(value))),
  'keys/0': onInput(undefined, (value: Value) => keysOf(value).sort(totalOrder)),
  'keys_unsorted/0': onInput(undefined, keysOf),
  'to_entries/0': onInput(undefined, entriesOf),
  'tostring/0': onInput(undefined, toText),
  'tojson/0': onInput(undefined, (value: Value) => stringify(value).text),
  'fromjson/0': (_args, limits) => onInput('string', (text: string) => fromJson(text, limits))(),
  'tonumber/0': onInput(undefined, numberIn),
  'floor/0': onInput('number', (value: Numeric) => round('floor', value)),
  'ceil/0': onInput('number', (value: Numeric) => round('ceil', value)),
  'reverse/0': onInput('array', (values: Value[]) => membersOf(values).toReversed()),
  'flatten/0': onInput('array', flattened),
  'ascii_downcase/0': onInput('string', (text: string) => text.replace(/[A-Z]+/g, (part) => part.toLowerCase())),
  'ascii_upcase/0': onInput('string', (text: string) => text.replace(/[a-z]+/g, (part) => part.toUpperCase())),
  'startswith/1': onTexts((text, start) => text.startsWith(start)),
  'endswith/1': onTexts((text, end) => text.endsWith(end)),
  'split/1': onTexts((text, separator) => (text === '' ? [] : split(text, separator))),
  'join/1': ([separator]) => paired(identity, separator, joined),
  'has/1': ([key]) => paired(identity, key, has),
  'contains/1': ([part]) => paired(identity, part, (whole, wanted) => contains(ofType(typeOf(wanted), whole), wanted)),
  'group_by/1': ([keyOf]) => onInput('array', (values: Value[]) => grouped(values, keyOf))(),
  'test/2': ([pattern, flags]) => matching(pattern, flags),
}

function ofType<Checked extends Value>(type: TypeName | undefined, value: Value): Checked {
  spend(typeof value === 'string' ? value.length : 1)
  if (type === undefined || typeOf(value) === type) return value as Checked
  const hint = value === null ? ' A missing key gives null: check the name, or give a fallback with //.' : ''
  throw mismatch(`a function needs ${type}, but found ${typeOf(value)}.${hint}`)
}

function onInput<Input extends Value>(type: TypeName | undefined, compute: (input: Input) => Value): () => Filter {
  return () => (input, emit) => emit(compute(ofType(type, input)))
}

function onTexts(compute: (input: string, argument: string) => Value): Builtin {
  return ([argument]) =>
    paired(identity, argument, (text, other) => compute(ofType('string', text), ofType('string', other)))
}

function lengthOf(value: Value): Value {
  if (typeof value === 'boolean') throw mismatch('a boolean has no length.')
  if (typeof value === 'number' || typeof value === 'symbol') return abs(value)
  return value === null ? 0 : length(value)
}

function keysOf(container: Value): (string | number)[] {
  const keys = isObject(container) ? Object.keys(container) : [...membersOf(container).keys()]
  spend(keys.length)
  return keys
}

function entriesOf(container: Value): Value {
  return keysOf(container).map((key) => ({ key, value: (container as ValueObject)[key]! }))
}

function numberIn(value: Value): Value {
  const number = toNumber(value)
  if (number === null) throw mismatch(`tonumber cannot read ${stringify(value, 100).text}.`)
  return number
}

function flattened(values: Value[]): Value[] {
  return membersOf(values).flatMap((value) => (Array.isArray(value) ? flattened(value) : [value]))
}

function joined(values: Value, separator: Value): string {
  const between = ofType<string>('string', separator)
  const texts = membersOf(values).map((value) =>
    typeof value === 'object' ? ofType<string>('string', value ?? '') : toText(value),
  )
  for (const text of texts) spend(text.length + between.length)
  return texts.join(between)
}

function has(container: Value, key: Value): boolean {
  if (container === null) return false
  if (!Array.isArray(container))
    return Object.hasOwn(ofType<ValueObject>('object', container), ofType<string>('string', key))
  return totalOrder(ofType('number', key), 0) >= 0 && totalOrder(key, container.length) < 0
}

function contains(whole: Value, part: Value): boolean {
  spend(typeof whole === 'string' ? whole.length : 1)
  if (typeof whole === 'string' && typeof part === 'string') return whole.includes(part)
  if (Array.isArray(whole) && Array.isArray(part))
    return part.every((one) => whole.some((other) => contains(other, one)))
  if (!isObject(whole) || !isObject(part)) return areEqual(whole, part)
  return Object.keys(part).every((key) => Object.hasOwn(whole, key) && contains(whole[key]!, part[key]!))
}

function grouped(values: Value[], keyOf: Filter): Value[][] {
  const keyed = membersOf(values).map((value) => ({ value, key: outputsOf(keyOf, value) }))
  keyed.sort((left, right) => totalOrder(left.key, right.key))
  const groups: Value[][] = []
  for (const [index, { key, value }] of keyed.entries()) {
    if (index > 0 && areEqual(key, keyed[index - 1]!.key)) groups.at(-1)!.push(value)
    else groups.push([value])
  }
  return groups
}

function matching(pattern: Filter, flags: Filter): Filter {
  let last: { source: Value; letters: Value; regExp: RegExp } | undefined
  const compiled = (source: Value, letters: Value): RegExp => {
    if (last?.source !== source || last.letters !== letters)
      last = { source, letters, regExp: regExpOf(source, letters) }
    return last.regExp
  }
  return (input, emit) => {
    const text = ofType<string>('string', input)
    paired(pattern, flags, (source, letters) => compiled(source, letters).test(text))(input, emit)
  }
}

function regExpOf(source: Value, flags: Value): RegExp {
  // A match cannot be interrupted, so this takes the query off the host's thread.
  spend(LONGEST_STEP + 1)
  const [text, letters] = [ofType<string>('string', source), ofType<string>('string', flags ?? '')]
  try {
    if (/[^gi]/.test(letters)) throw new Error('Its flags may be only "i" and "g"')
    return new RegExp(text, letters.includes('i') ? 'iu' : 'u')
  } catch (error) {
    throw invalidQuery(`test takes a JavaScript regular expression. ${(error as Error).message}.`)
  }
}
