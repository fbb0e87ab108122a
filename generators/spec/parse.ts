import type { z } from 'zod'
import { isRecord } from '../../runtime/core/schema.ts'
import { type Kind, kindNames, loadKind } from '../kind.ts'
import type { Workspace } from '../workspace.ts'
import { type BaseSpec, FORMAT_VERSION } from './fields.ts'
import { type SpecPath, SpecSource, type SpecView } from './source.ts'

export interface ParsedSpec {
  readonly kind: Kind
  readonly spec: BaseSpec
  readonly source: SpecSource
}

const TYPE_WORDS: Record<string, string> = {
  string: 'text (quote it)',
  object: 'a mapping of keys to values',
  record: 'a mapping of names to values',
  array: 'a list',
  boolean: 'true or false',
  number: 'a number',
  int: 'a whole number',
}

/** Checks the shape of a spec. What only the whole can show is checked when its kind describes it. */
export async function parseSpec(file: string, text: string, workspace?: Workspace): Promise<ParsedSpec> {
  const source = new SpecSource(file, text)
  if (!isRecord(source.valueAt([])))
    throw source.errorAt([], 'must be a mapping with at least formatVersion, kind, name and description.')
  const version = source.valueAt(['formatVersion'])
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw source.errorAt(
      ['formatVersion'],
      `is ${version}, and this kit reads up to ${FORMAT_VERSION}. Upgrade dsh-kit.`,
    )
  }
  const kindName = String(source.valueAt(['kind'])).toLowerCase()
  const kinds = kindNames(workspace)
  if (!kinds.includes(kindName)) throw source.errorAt(['kind'], `must be one of: ${kinds.join(', ')}.`)
  const kind = await loadKind(kindName, workspace)

  const spec = checkShape(kind.schema, () => source.valueAt([]), source)
  if (!spec) throw source.problems()
  return { kind, spec, source }
}

/** What `read` gives, if it fits the schema. If not, the problems are reported. */
export function checkShape<Spec>(schema: z.ZodType<Spec>, read: () => unknown, source: SpecView): Spec | undefined {
  let parsed = schema.safeParse(read(), { error: explain })
  // Wherever the schema wants text and YAML saw something else, as in 3.10 or true, the text as written is meant.
  while (parsed.error && pathsWantingText(parsed.error.issues).filter((path) => source.takeAsText(path)).length > 0) {
    parsed = schema.safeParse(read(), { error: explain })
  }
  for (const issue of parsed.error?.issues ?? []) {
    const paths = issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path]
    for (const path of paths) source.report(path, issue.message)
  }
  return parsed.data
}

function pathsWantingText(issues: readonly z.core.$ZodIssue[]): SpecPath[] {
  return issues.flatMap((issue) => {
    if (issue.code === 'invalid_union')
      return pathsWantingText(issue.errors.flat()).map((path) => [...issue.path, ...path])
    return issue.code === 'invalid_type' && issue.expected === 'string' ? [issue.path] : []
  })
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_value')
    return `must be ${issue.values.length > 1 ? 'one of: ' : ''}${issue.values.join(', ')}.`
  if (issue.input === undefined) return 'is missing. Add it.'
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_WORDS[issue.expected] ?? issue.expected}, not ${JSON.stringify(issue.input).slice(0, 60)}.`
    case 'too_small':
      return issue.origin === 'number'
        ? `must be at least ${issue.minimum}.`
        : `is too short: it needs at least ${issue.minimum}.`
    case 'too_big':
      return `must be at most ${issue.maximum}.`
    case 'invalid_key':
      return issue.issues[0]?.message
    case 'invalid_union':
      return 'has none of the allowed forms. See the spec reference.'
    default:
      return undefined
  }
}
