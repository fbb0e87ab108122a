// The schema that a tool shows in every request to the model. It is short, and accepts all that the whole one does.
import { type JsonSchema, type JsonType, typesOf } from '../../../runtime/core/json-schema.ts'
import { shownSchemaOf } from '../../../runtime/core/shown-schema.ts'
import { firstSentence } from '../../../runtime/openapi/sentence.ts'
import { MAX_VARIANTS, variantsOf } from './variants.ts'

const MAX_BYTES = 6000
const MAX_DEPTH = 8
const MAX_CHOICES = 60
/** The arguments, and the fields of `body`. */
const ALWAYS_DESCRIBED = 2
const FILLER = /^(the|an?|of|for|this)$/

interface Limits {
  readonly depth: number
  readonly describedDepth: number
  /** Set when the depth left something out. */
  isCut?: boolean
}

/** As deep as fits. Fields matter more than the descriptions of deep fields, so those go first. */
export function shownArguments(schema: JsonSchema): JsonSchema {
  let best: JsonSchema | undefined
  let describedDepth = MAX_DEPTH
  for (let depth = ALWAYS_DESCRIBED; depth <= MAX_DEPTH;) {
    const limits: Limits = { depth, describedDepth }
    const shown = shownSchemaOf(narrowed([schema], 0, limits))
    // The model must know the names of the arguments and of the body's fields, however many there are.
    if (describedDepth === 0) return shown
    if (Buffer.byteLength(JSON.stringify(shown)) <= MAX_BYTES) {
      if (!limits.isCut) return shown
      best = shown
      depth++
    } else if (best && describedDepth <= ALWAYS_DESCRIBED) break
    else describedDepth = Math.min(describedDepth - 1, best ? ALWAYS_DESCRIBED : 1)
  }
  return best!
}

/** One schema for a value that fits any of these. dsh's unions allow no overlap, so there is one branch for each type. */
function narrowed(choices: readonly JsonSchema[], level: number, limits: Limits): JsonSchema {
  const variants = [...new Set(choices)].flatMap(variantsOf)
  const isDescribed = level <= limits.describedDepth
  const description = isDescribed ? descriptionOf(choices, variants) : ''
  const typed = variants.map((variant) => [variant, typesIn(variant)] as const)
  const types = new Set(typed.flatMap(([, named]) => named))
  if (types.has('number')) types.delete('integer')
  const isAny = variants.length > MAX_VARIANTS || typed.some(([, named]) => named.length === 0)
  const branches = (isAny ? [] : [...types]).map((type) => {
    const ofType = typed.filter(([, named]) => named.includes(type) || (type === 'number' && named.includes('integer')))
    return branchOf(
      type,
      ofType.map(([variant]) => variant),
      level,
      limits,
    )
  })
  return { ...(branches.length > 1 ? { oneOf: branches } : branches[0]), ...(description && { description }) }
}

/** A default is only told of. As a keyword it would be filled in and sent, and overwrite what the server has. */
function descriptionOf(choices: readonly JsonSchema[], variants: readonly JsonSchema[]): string {
  const text = [...choices, ...variants].find(({ description }) => description)?.description ?? ''
  const fallback = choices.length === 1 ? choices[0]?.default : undefined
  return [firstSentence(text), fallback === undefined ? '' : `(default: ${JSON.stringify(fallback)})`].join(' ').trim()
}

function branchOf(type: JsonType, variants: readonly JsonSchema[], level: number, limits: Limits): JsonSchema {
  if (type === 'null') return { type }
  if (type === 'object') return objectOf(variants, level, limits)
  if (type === 'array') {
    const isUniform = variants.every(({ items, prefixItems }) => items && !prefixItems)
    // A list takes half a level: its items belong with it, and a list may hold itself.
    if (!isUniform || level > limits.depth) return { type }
    return {
      type,
      items: narrowed(
        variants.map(({ items }) => items!),
        level + 0.5,
        limits,
      ),
    }
  }
  const listed = variants.every((variant) => variant.enum)
    ? [...new Set(variants.flatMap((variant) => variant.enum))]
    : []
  if (listed.length > 0 && listed.length <= MAX_CHOICES) return { type, enum: listed }
  if (variants.length > 1 || level > limits.describedDepth) return { type }
  const { format, pattern, minimum, maximum } = variants[0]!
  return {
    type,
    format,
    minimum,
    maximum,
    pattern: pattern !== undefined && pattern.length <= 80 ? pattern : undefined,
  }
}

function objectOf(variants: readonly JsonSchema[], level: number, limits: Limits): JsonSchema {
  const fields = Map.groupBy(
    variants.flatMap(({ properties = {} }) => Object.entries(properties)),
    ([name]) => name,
  )
  if (fields.size === 0) return { type: 'object' }
  if (level >= limits.depth) {
    limits.isCut = true
    return { type: 'object' }
  }
  const properties = [...fields].map(([name, entries]) => {
    const choices = entries.map(([, field]) => field)
    return [name, withoutEcho(name, narrowed(choices, Math.floor(level) + 1, limits))]
  })
  const required = [...fields.keys()].filter((name) => variants.every((variant) => variant.required?.includes(name)))
  return { type: 'object', properties: Object.fromEntries(properties), ...(required.length > 0 && { required }) }
}

/** "The unique identifier of the column." tells nothing more of `column_id`. */
function withoutEcho(name: string, schema: JsonSchema): JsonSchema {
  const { description = '', ...rest } = schema
  const inName = new Set(wordsOf(name))
  return wordsOf(description).every((word) => inName.has(word) || FILLER.test(word)) ? rest : schema
}

function wordsOf(text: string): string[] {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase()
  return spaced.replace(/\b(unique )?(identifier|id)\b/g, 'id').match(/[^\s_.。-]+/g) ?? []
}

function typesIn(variant: JsonSchema): readonly JsonType[] {
  const named = typesOf(variant)
  if (named.length > 0 || !variant.enum) return named
  return variant.enum.map((choice) => (choice === null ? 'null' : (typeof choice as JsonType)))
}
