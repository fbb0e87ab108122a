import type { ResultFile } from './attachment.ts'
import { ToolError } from './errors.ts'
import type { Json } from './schema.ts'

/**
 * Makes a handler's value one that the host accepts: `undefined` properties go, `-0` becomes 0, a Map becomes an
 * object, a Set an array, and `toJSON` is honoured. What would lose information fails and names its path.
 */
export function normalizeResult(result: unknown, subject: string = "The tool's result"): Json {
  const path: (string | number)[] = []
  const ancestors = new Set<object>()

  function refuse(found: string): never {
    const place = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('')
    throw new ToolError(
      'INVALID_TOOL_OUTPUT',
      `${subject}${place} is ${found}, which JSON cannot hold.`,
      'Its handler must convert it.',
    )
  }

  function visitAt(step: string | number, value: unknown): Json {
    path.push(step)
    const json = visit(value)
    path.pop()
    return json
  }

  function visitObject(value: object): Json {
    if (Array.isArray(value) || value instanceof Set) return Array.from(value, (item, index) => visitAt(index, item))
    if ('toJSON' in value && typeof value.toJSON === 'function') return visit(value.toJSON())
    const isMap = value instanceof Map
    const tag = Object.prototype.toString.call(value).slice(8, -1)
    if (!isMap && tag !== 'Object') refuse(`a ${tag}`)
    const entries: [string, Json][] = []
    for (const [key, item] of isMap ? value : Object.entries(value)) {
      if (typeof key !== 'string') refuse(`a Map with a ${typeof key} key`)
      if (item !== undefined) entries.push([key, visitAt(key, item)])
    }
    return Object.fromEntries(entries)
  }

  function visit(value: unknown): Json {
    if (value === undefined || value === null) return null
    if (typeof value === 'string' || typeof value === 'boolean') return value
    if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : refuse(String(value))
    if (typeof value !== 'object') refuse(`a ${typeof value}`)
    if (ancestors.has(value)) refuse('a circular reference')
    ancestors.add(value)
    const json = visitObject(value)
    ancestors.delete(value)
    return json
  }

  return visit(result)
}

/** The default text for the model: a string as it is, anything else as compact JSON. */
export function renderValue(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value)
}

/** What `run` returns when it has more for the model than the value holds: a number's exact digits, say, or files. */
export class WithText<Result> {
  readonly value: Result | ((paths: string[]) => Result)
  readonly text: string | undefined
  readonly files: readonly ResultFile[]

  constructor(value: WithText<Result>['value'], text?: string, files: readonly ResultFile[] = []) {
    this.value = value
    this.text = text
    this.files = files
  }
}

/**
 * A result with images or files. Each is saved, and the model is told where. A model that takes images sees them too.
 * To have their paths in the value, give a function that makes it. `text` replaces what `render` would give.
 */
export function withFiles<Result>(
  value: Result | ((paths: string[]) => Result),
  files: readonly ResultFile[],
  text?: string,
): WithText<Result> {
  return new WithText(value, text, files)
}
