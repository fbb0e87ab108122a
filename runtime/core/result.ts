import type { ResultFile } from './attachment.ts'
import { ToolError } from './errors.ts'
import type { Json } from './schema.ts'
import { toJson } from './to-json.ts'

/** A handler's value as JSON that the host accepts. What would lose information fails and names its path. */
export function normalizeResult(result: unknown, subject: string = "The tool's result"): Json {
  return toJson(result, (place, found) => {
    const problem = `${subject}${place} is ${found}, which JSON cannot hold.`
    throw new ToolError('INVALID_TOOL_OUTPUT', problem, 'Its handler must convert it.')
  })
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
