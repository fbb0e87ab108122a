import { spend } from './pace.ts'
import { dependOn } from './used-numbers.ts'
import { type Value, digitsOf } from './value.ts'

export interface JsonText {
  readonly text: string
  readonly isCut: boolean
}

/** Compact JSON with exact numbers. It stops before `maxLength`, and never inside a number, which would change it. */
export function stringify(root: Value, maxLength: number = Infinity): JsonText {
  let text = ''

  function add(token: string): boolean {
    if (text.length + token.length > maxLength) return false
    text += token
    return true
  }

  function addString(value: string): boolean {
    const room = maxLength - text.length
    const token = JSON.stringify(value.slice(0, room))
    if (add(token)) return true
    text += token.slice(0, room).replace(/[\uD800-\uDBFF]$/, '')
    return false
  }

  function write(value: Value): boolean {
    spend()
    if (typeof value === 'string') return addString(value)
    if (typeof value === 'symbol') return add(digitsOf(value))
    if (typeof value === 'number') dependOn(value)
    if (typeof value !== 'object' || value === null) return add(String(value))
    if (Array.isArray(value)) {
      return add('[') && value.every((item, index) => (index === 0 || add(',')) && write(item)) && add(']')
    }
    const writeEntry = (key: string, index: number): boolean =>
      (index === 0 || add(',')) && addString(key) && add(':') && write(value[key]!)
    return add('{') && Object.keys(value).every(writeEntry) && add('}')
  }

  const isCut = !write(root)
  return { text, isCut }
}
