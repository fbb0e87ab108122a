// Reads a document's YAML. Where the document means text, `1.0` and `007` stay as they are written.
import { createRequire } from 'node:module'
import { messageOf } from '../../../runtime/core/errors.ts'
import { isRecord } from '../../../runtime/core/schema.ts'
import { shorten } from '../../../runtime/core/text.ts'

interface NumberType {
  readonly tag: string
  readonly options: object
  construct(text: string): number
}

/** The part of js-yaml 4 that is used here. */
interface Yaml {
  readonly CORE_SCHEMA: { extend(more: object): object }
  readonly Type: new (tag: string, options: object) => object
  readonly types: { readonly merge: object; readonly int: NumberType; readonly float: NumberType }
  load(text: string, options: object): unknown
}

/** Their values are of the type that stands beside them. */
const TYPED_KEYS = ['default', 'const', 'enum', 'example', 'examples']
const NAME_KEYS = ['name', 'operationId']

/** A number that JavaScript would write otherwise. Only the mapping around it tells whether it is meant as text. */
class OddNumber {
  readonly value: number
  readonly text: string
  /** With this, the parser takes `toString` for a key. */
  readonly [Symbol.toStringTag] = 'OddNumber'

  constructor(value: number, text: string) {
    this.value = value
    this.text = text
  }

  toString(): string {
    return this.text
  }
}

/** Version 4 reads the loose indentation of some real documents, which other parsers refuse, and is the fastest. */
export function parseYaml(text: string): unknown {
  const yaml = createRequire(import.meta.url)('js-yaml-4') as Yaml
  let hasOddNumbers = false
  const keepingText = (type: NumberType): object => {
    const construct = (written: string): number | OddNumber => {
      const value = type.construct(written)
      if (String(value) === written) return value
      hasOddNumbers = true
      return new OddNumber(value, written)
    }
    return new yaml.Type(type.tag, { ...type.options, construct })
  }
  // The core schema leaves dates as text, and `json` lets a key repeat.
  const { merge, int, float } = yaml.types
  const schema = yaml.CORE_SCHEMA.extend({ implicit: [merge, keepingText(int), keepingText(float)] })
  const holder = { data: yaml.load(text, { schema, json: true }) }
  if (hasOddNumbers) settleNumbers(holder)
  return holder.data
}

function settleNumbers(root: object): void {
  // Each list and mapping, and whether its values are text.
  const parts = new Map<object, boolean>([[root, false]])
  for (const [part, holdsText] of parts) {
    const node = part as Record<string, unknown>
    const isOfText = holdsText || [node.type].flat().includes('string')
    for (const key of Object.keys(node)) {
      const item = node[key]
      if (typeof item !== 'object' || item === null) continue
      const isText = holdsText || (isOfText && TYPED_KEYS.includes(key))
      if (item instanceof OddNumber) node[key] = isText || NAME_KEYS.includes(key) ? item.text : item.value
      else if (!parts.has(item)) parts.set(item, isText || isServerVariables(node, key))
    }
  }
}

function isServerVariables(node: Record<string, unknown>, key: string): boolean {
  return key === 'variables' && typeof node.url === 'string' && isRecord(node.variables)
}

/** The parser seldom names the cause, which the line itself shows. */
export function yamlProblem(error: unknown, text: string): string {
  const { reason, mark } = error as { reason?: string; mark?: { line: number } }
  if (!mark) return messageOf(error)
  const line = JSON.stringify(shorten(text.split(/\r?\n/, mark.line + 1).at(-1) ?? '', 100))
  const hint = text.includes('\u00A0') ? '. The file has no-break spaces, which YAML does not take for spaces' : ''
  return `${reason}, at line ${mark.line + 1}, ${line}${hint}`
}
