import { canonicalDigits } from '../arithmetic.ts'
// The functions that JMESPath lacks.
import { parseValue } from '../document/json.ts'
import { JsonQueryError, mismatch } from '../errors.ts'
import { LimitError, type Limits } from '../limits.ts'
import { spend } from '../pace.ts'
import { projectionError, quote } from '../path/follow.ts'
import { type Step, pathText } from '../path/parse.ts'
import { dependOn } from '../used-numbers.ts'
import { type Value, isObject } from '../value.ts'

/** Every place under `root` that has the key, in the order of the document. */
export function findKey(root: Value, wanted: string, { maxProjectionItems }: Limits): Value {
  const found: Value[] = []
  const steps: Step[] = []

  function visit(step: Step, value: Value): void {
    spend()
    steps.push(step)
    if (step === wanted) found.push({ path: pathText(steps), value })
    if (found.length > maxProjectionItems) throw projectionError(found.length, maxProjectionItems)
    search(value)
    steps.pop()
  }

  function search(value: Value): void {
    if (Array.isArray(value)) for (let index = 0; index < value.length; index++) visit(index, value[index]!)
    else if (isObject(value)) for (const key in value) visit(key, value[key]!)
  }

  search(root)
  return found
}

/** The first of each set of equal elements. */
export function unique(values: Value[]): Value[] {
  const seen = new Set<string>()
  return values.filter((value) => {
    const identity = identityOf(value)
    const isNew = !seen.has(identity)
    seen.add(identity)
    return isNew
  })
}

/** A text that two values share only if they are equal. */
function identityOf(value: Value): string {
  spend()
  if (typeof value === 'number') dependOn(value)
  if (typeof value === 'symbol') return `#${canonicalDigits(value)}`
  if (Array.isArray(value)) return `[${value.map(identityOf).join()}]`
  if (!isObject(value)) return JSON.stringify(value)
  const entries = Object.keys(value).map((key) => `${JSON.stringify(key)}:${identityOf(value[key]!)}`)
  return `{${entries.sort().join()}}`
}

export function fromJson(text: string | null, { maxNesting }: Limits): Value {
  try {
    return text === null ? null : parseValue(text, maxNesting)
  } catch (error) {
    if (error instanceof LimitError || !(error instanceof JsonQueryError)) throw error
    const remedy = "Filter such strings out first, as with [?starts_with(body, '{')]."
    throw mismatch(`from_json() was given ${quote(text!)}, which is ${error.message} ${remedy}`)
  }
}
