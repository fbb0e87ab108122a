import { spend } from './pace.ts'
import { quote } from './path/follow.ts'
import { type TypeName, type Value, type ValueObject, typeOf } from './value.ts'

const MAX_DEPTH = 8
const TARGET_LENGTH = 4000
/** An object with more keys is taken for a dictionary, whose values are alike. */
const MAX_FIELDS = 60
const SAMPLE_KEYS = 10

/** All the values found at one place, such as every element of an array, merged. */
class Shape {
  count = 0
  objectCount = 0
  shortest = Infinity
  longest = 0
  readonly types = new Set<TypeName>()
  readonly fields = new Map<string, Shape>()
  elements?: Shape
  /** The values under the keys that came after `fields` was full. */
  others?: Shape

  add(value: Value, depth: number): void {
    spend()
    const type = typeOf(value)
    this.count++
    this.types.add(type)
    if (type === 'array') this.#addArray(value as Value[], depth)
    if (type === 'object') this.#addObject(value as ValueObject, depth)
  }

  #addArray(array: Value[], depth: number): void {
    this.shortest = Math.min(this.shortest, array.length)
    this.longest = Math.max(this.longest, array.length)
    if (depth > 0) for (const element of array) (this.elements ??= new Shape()).add(element, depth - 1)
  }

  #addObject(object: ValueObject, depth: number): void {
    this.objectCount++
    if (depth === 0) return
    for (const key in object) {
      if (this.fields.size < MAX_FIELDS && !this.fields.has(key)) this.fields.set(key, new Shape())
      const shape = this.fields.get(key) ?? (this.others ??= new Shape())
      shape.add(object[key]!, depth - 1)
    }
  }
}

/** The shape of a value, to as many levels as stay short: `{items: [120 × {id: number, note?: string | null}]}`. */
export function outline(value: Value): string {
  const shape = new Shape()
  shape.add(value, MAX_DEPTH)
  for (let depth = MAX_DEPTH; ; depth--) {
    const text = shapeText(shape, depth)
    if (text.length <= TARGET_LENGTH || depth === 1) return text
  }
}

function shapeText(shape: Shape, depth: number): string {
  const textOf = (type: TypeName): string =>
    type === 'array' ? arrayText(shape, depth) : type === 'object' ? objectText(shape, depth) : type
  return [...shape.types].map(textOf).join(' | ')
}

function arrayText({ shortest, longest, elements }: Shape, depth: number): string {
  if (longest === 0) return '[]'
  const length = shortest === longest ? longest : `${shortest}-${longest}`
  return `[${length} × ${elements && depth > 0 ? shapeText(elements, depth - 1) : '…'}]`
}

function objectText({ fields, others, objectCount }: Shape, depth: number): string {
  if (depth === 0) return '{…}'
  const parts = [...fields].slice(0, others ? SAMPLE_KEYS : MAX_FIELDS).map(([key, field]) => {
    const name = /^[A-Za-z_$][\w$]{0,99}$/.test(key) ? key : quote(key)
    return `${name}${field.count < objectCount ? '?' : ''}: ${shapeText(field, others ? 0 : depth - 1)}`
  })
  if (others) {
    const number = objectCount === 1 ? `${others.count + MAX_FIELDS - SAMPLE_KEYS} ` : ''
    parts.push(`… ${number}more keys, such as: ${shapeText(others, depth - 1)}`)
  }
  return `{${parts.join(', ')}}`
}
