import { JsonQueryError } from './errors.ts'

interface Limit {
  readonly default: number
  readonly maximum?: number
  readonly description: string
}

/** The tool's config. A maximum is what the call stack, V8's longest string or a timer allows. */
export const LIMITS = {
  maxQueryLength: { default: 2000, description: 'The longest query, in characters.' },
  maxPathDepth: { default: 100, maximum: 1000, description: 'The most steps in a path, or levels in an expression.' },
  maxInputBytes: { default: 10_000_000, maximum: 500_000_000, description: 'The largest `input`, in UTF-8 bytes.' },
  maxNesting: { default: 256, maximum: 1000, description: 'The most levels of arrays and objects in a document.' },
  maxProjectionItems: { default: 1_000_000, description: 'The most elements in one projection.' },
  maxAliasItems: { default: 10_000_000, description: 'The most values that the aliases of a YAML file stand for.' },
  maxFileBytes: { default: 256_000_000, maximum: 500_000_000, description: 'The largest `file`, in bytes.' },
  maxYamlBytes: {
    default: 64_000_000,
    description: 'The largest YAML `file`. Parsing takes 30 times its size in memory.',
  },
  maxTextLength: { default: 40_000, description: 'The text for the model is cut after this many characters.' },
  maxValueItems: { default: 10_000, description: 'The most values in a match that a file hands to Code Mode.' },
  maxCacheBytes: { default: 256_000_000, description: 'The total size of the files that are kept parsed.' },
  timeoutMs: { default: 60_000, maximum: 2 ** 31 - 1, description: 'The deadline of one call.' },
} satisfies Record<string, Limit>

export type Limits = Readonly<Record<keyof typeof LIMITS, number>>

export const DEFAULT_LIMITS = Object.fromEntries(
  Object.entries(LIMITS).map(([name, limit]) => [name, limit.default]),
) as Limits

export class LimitError extends JsonQueryError {
  constructor(name: keyof Limits, limit: number, found: string, remedy: string) {
    super('INVALID_QUERY', `${found}, over the limit of ${limit} (${name}). ${remedy}`)
  }
}
