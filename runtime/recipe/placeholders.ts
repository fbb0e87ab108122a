import { ToolError } from '../core/errors.ts'
import { isRecord } from '../core/schema.ts'

/** A call's arguments by name, and the plugin's config as `config.<name>`. A value left out is not there. */
export type Values = ReadonlyMap<string, unknown>

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$-]*`

/**
 * `{name}`, `{name.key}` for a part of an object, or `{name?text}` for text that a true value switches on.
 * `\{name}`, `{{name}}` and `{a b}` are plain text.
 */
const PLACEHOLDER = new RegExp(String.raw`(\\?)(?<!\{)\{(${NAME}(?:\.${NAME})*)(?:\?([^{}]+))?\}`, 'gu')

/** A value that cannot go in its place. */
export class UnsafeValue extends ToolError {
  constructor(problem: string) {
    super('INVALID_ARGS', problem)
  }
}

export function valuesOf(args: object, config: object): Values {
  const settings = Object.entries(config).map(([name, value]) => [`config.${name}`, value] as const)
  return new Map([...Object.entries(args), ...settings].filter(([, value]) => value !== undefined))
}

/** The value of a placeholder's name, or undefined when it or an object on the way to it is left out. */
export function valueNamed(values: Values, name: string): unknown {
  const dot = name.lastIndexOf('.')
  if (values.has(name) || dot === -1) return values.get(name)
  const [parent, key] = [valueNamed(values, name.slice(0, dot)), name.slice(dot + 1)]
  return isRecord(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined
}

export interface Placeholder {
  readonly name: string
  /** The text of a `{name?text}`. */
  readonly switched: string | undefined
  readonly index: number
}

export function placeholdersIn(template: string): Placeholder[] {
  return [...template.matchAll(PLACEHOLDER)]
    .filter(([, escape]) => !escape)
    .map(({ 2: name = '', 3: switched, index }) => ({ name, switched, index }))
}

export function namesIn(template: string): string[] {
  return placeholdersIn(template).map(({ name }) => name)
}

/** The name, when the template is one `{name}` and nothing else. */
export function soleName(template: string): string | undefined {
  const [name] = namesIn(template)
  return template === `{${name}}` ? name : undefined
}

/** The template with those of its placeholders turned into plain text whose names pass the test. */
export function escapePlaceholders(template: string, isText: (name: string) => boolean): string {
  return template.replace(PLACEHOLDER, (whole, escape: string, name: string) =>
    !escape && isText(name) ? `\\${whole}` : whole,
  )
}

export function textOf(value: unknown): string {
  if (typeof value === 'string') return value
  const text = JSON.stringify(value)
  // JavaScript writes 0.0000001 as 1e-7, which few programs and servers read.
  const hasExponent = typeof value === 'number' && text.includes('e')
  return hasExponent ? value.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 21 }) : text
}

/** The filled text, or undefined when a value is left out or a switch is off. A value is never read for placeholders. */
export function fill(
  template: string,
  values: Values,
  encode: (value: unknown, name: string) => string = textOf,
): string | undefined {
  let isComplete = true
  const text = template.replace(PLACEHOLDER, (whole, escape: string, name: string, switched: string | undefined) => {
    if (escape) return whole.slice(1)
    const value = valueNamed(values, name)
    isComplete &&= switched === undefined ? value !== undefined : value === true
    return switched ?? (value === undefined ? '' : encode(value, name))
  })
  return isComplete ? text : undefined
}

/** The values once, or once per item when the templates name a list. */
export function perItem(templates: readonly string[], values: Values): Values[] {
  const names = templates.flatMap(namesIn)
  const list = names.find((name) => Array.isArray(valueNamed(values, name)))
  if (list === undefined) return [values]
  const named = names.map((name) => [name, valueNamed(values, name)] as const)
  return (valueNamed(values, list) as unknown[]).map((item) => new Map(named).set(list, item))
}
