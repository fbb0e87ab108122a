import { ToolError } from '../core/errors.ts'

/** A call's arguments by name, and the plugin's config as `config.<name>`. A value left out is not there. */
export type Values = ReadonlyMap<string, unknown>

/** `{name}`, or `{name?text}` for text that a true value switches on. `\{name}`, `{{name}}` and `{a b}` are plain text. */
const PLACEHOLDER = /(\\?)(?<!\{)\{((?:config\.)?[\p{L}_$][\p{L}\p{N}_$-]*)(?:\?([^{}]+))?\}/gu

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

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value)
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
    isComplete &&= switched === undefined ? values.has(name) : values.get(name) === true
    return switched ?? (values.has(name) ? encode(values.get(name), name) : '')
  })
  return isComplete ? text : undefined
}

/** The values once, or once per item when the templates name a list. */
export function perItem(templates: readonly string[], values: Values): Values[] {
  const names = templates.flatMap(namesIn)
  const list = names.find((name) => Array.isArray(values.get(name)))
  if (list === undefined) return [values]
  const named = [...values].filter(([name]) => names.includes(name))
  return (values.get(list) as unknown[]).map((item) => new Map(named).set(list, item))
}
