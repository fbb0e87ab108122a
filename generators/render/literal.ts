import { propertyKey } from '../../runtime/core/type-text.ts'

const LINE_WIDTH = 110

/** A JSON value as TypeScript source. `indent` is that of the line on which it starts. */
export function literal(value: unknown, indent = 0): string {
  if (value === undefined) throw new TypeError('A template asked for the literal of a value that does not exist.')
  if (typeof value === 'string') return stringLiteral(value)
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  if (JSON.isRawJSON(value)) return `JSON.rawJSON(${stringLiteral(value.rawJSON)})`
  const isArray = Array.isArray(value)
  const parts = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${isArray ? '' : `${keyLiteral(key)}: `}${literal(item, indent + 2)}`)
  const [open, close] = isArray ? '[]' : '{}'
  const flat = isArray || parts.length === 0 ? `${open}${parts.join(', ')}${close}` : `{ ${parts.join(', ')} }`
  if (indent + flat.length <= LINE_WIDTH && !flat.includes('\n')) return flat
  const margin = ' '.repeat(indent)
  return `${open}\n${parts.map((part) => `${margin}  ${part},\n`).join('')}${margin}${close}`
}

function keyLiteral(key: string): string {
  // Written plainly, even in quotes, this key would set the prototype.
  if (key === '__proto__') return "['__proto__']"
  return propertyKey(key) === key ? key : stringLiteral(key)
}

function stringLiteral(text: string): string {
  const quoted = JSON.stringify(text).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')
  return text.includes("'") ? quoted : `'${quoted.slice(1, -1).replaceAll('\\"', '"')}'`
}
