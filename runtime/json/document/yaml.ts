import {
  CORE_SCHEMA,
  EVENT_ID,
  type Event,
  NOT_RESOLVED,
  type TagDefinition,
  YAMLException,
  constructFromEvents,
  defineMappingTag,
  defineScalarTag,
  defineSequenceTag,
  floatCoreTag,
  intCoreTag,
  mapTag,
  mergeTag,
  parseEvents,
  seqTag,
} from 'js-yaml'
import { LimitError } from '../limits.ts'
import { spend } from '../pace.ts'
import { type Numeric, type Value, numberFrom, numberWritten } from '../value.ts'
import { Document } from './document.ts'
import type { Format } from './format.ts'
import { checkNesting, nestingError } from './nesting.ts'
import { brokenAt } from './position.ts'

const ABSENT = -1
const STANDARD_TAGS = 'tag:yaml.org,2002:'
const INTEGER = /^(?:[-+]?\d+|0x[\da-fA-F]+|0o[0-7]+)$/
const FLOAT = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?$/

function resolveInteger(source: string): Numeric | typeof NOT_RESOLVED {
  if (!INTEGER.test(source)) return NOT_RESOLVED
  if (source.length < 15) return Number(source)
  return /^0[xo]/.test(source) ? numberFrom(String(BigInt(source))) : numberWritten(source)
}

function resolveFloat(source: string): Numeric | typeof NOT_RESOLVED {
  if (FLOAT.test(source)) return numberWritten(source)
  const constant = floatCoreTag.resolve(source, false, floatCoreTag.tagName)
  return constant === NOT_RESOLVED ? constant : Symbol(String(constant))
}

/** Tags that the core schema lacks. `shape` makes the value from the tag's name and the content. */
function otherTags(prefix: string, shape: (tag: string, content: unknown) => unknown): TagDefinition[] {
  const common = { matchByTagPrefix: true, identify: () => false }
  const finalize = ({ tag, content }: { tag: string; content: unknown }): unknown => shape(tag, content)
  return [
    defineScalarTag(prefix, { ...common, resolve: (source, _isExplicit, tag) => shape(tag, source) }),
    defineSequenceTag(prefix, {
      ...common,
      create: (tag) => ({ tag, content: seqTag.create(tag) }),
      addItem: ({ content }, item, index) => seqTag.addItem(content, item, index),
      finalize,
    }),
    defineMappingTag(prefix, {
      ...common,
      create: (tag) => ({ tag, content: mapTag.create(tag) }),
      addPair: ({ content }, key, value) => mapTag.addPair(content, key, value),
      has: ({ content }, key) => mapTag.has(content, key),
      keys: (result) => Object.keys(result as object),
      get: (result, key) => mapTag.get(result as Record<string, unknown>, key),
      finalize,
    }),
  ]
}

const SCHEMA = CORE_SCHEMA.withTags(
  mergeTag,
  defineScalarTag(intCoreTag.tagName, { ...intCoreTag, resolve: resolveInteger }),
  defineScalarTag(floatCoreTag.tagName, { ...floatCoreTag, resolve: resolveFloat }),
  // An application's own tag, such as CloudFormation's !Ref, changes what its content means, so it stays in sight.
  otherTags('', (tag, content) => (tag.startsWith(STANDARD_TAGS) ? content : { [tag]: content })),
)

/** Reads YAML 1.2 with merge keys. Several documents become an array, without the empty ones. */
export function parseYaml(text: string, format: Format): Document {
  try {
    // The parser counts scalars, and some nodes twice. The exact limit is checked on the result.
    const events = parseEvents(text, { maxDepth: format.maxNesting + 10 })
    const hasContent = prepare(events, text, format)
    const options = { source: `${text}!`, schema: SCHEMA, json: true, maxTotalMergeKeys: -1 }
    const documents = (constructFromEvents(events, options) as Value[]).filter((_, index) => hasContent[index])
    checkNesting(documents, format.maxNesting)
    return new Document({ values: documents })
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    if (error.reason.includes('maxDepth')) throw nestingError(format.maxNesting)
    const cause = error.reason.replace(
      /.*complex keys/,
      'a key is a list or a mapping, as in an unfilled {{ template }}',
    )
    throw brokenAt(text, error.mark?.position ?? 0, cause, 'YAML')
  }
}

/** A node that has an anchor or is still open, and how many values it stands for with its aliases written out. */
interface Extent {
  size: number
  isOpen: boolean
}

/** Bounds the aliases before anything is built, and makes keys stay as written. Says which documents have content. */
function prepare(events: Event[], text: string, { maxAliasItems }: Format): boolean[] {
  const hasContent: boolean[] = []
  const anchors = new Map<string, Extent>()
  const open: (Extent & { isMapping: boolean; children: number })[] = []
  let aliased = 0
  for (const event of events) {
    const parent = open.at(-1)!
    if (event.type === EVENT_ID.DOCUMENT) {
      anchors.clear()
      open.push({ size: 0, isOpen: true, isMapping: false, children: 0 })
      continue
    }
    if (event.type === EVENT_ID.POP) {
      open.pop()
      parent.isOpen = false
      if (open.length > 0) open.at(-1)!.size += parent.size
      continue
    }

    const isKey = parent.isMapping && parent.children++ % 2 === 0
    const anchor = event.anchorStart === ABSENT ? undefined : text.slice(event.anchorStart, event.anchorEnd)
    if (open.length === 1) hasContent.push(event.type !== EVENT_ID.SCALAR || event.valueStart !== ABSENT)
    if (event.type === EVENT_ID.ALIAS) {
      const { size = 0, isOpen = false } = anchors.get(anchor!) ?? {}
      if (isOpen) throw brokenAt(text, event.anchorStart - 1, `the alias *${anchor} is inside its own anchor`, 'YAML')
      parent.size += size
      aliased += size
      if (aliased > maxAliasItems) throw aliasError(maxAliasItems)
      spend(size)
    } else if (event.type === EVENT_ID.SCALAR) {
      parent.size++
      if (anchor) anchors.set(anchor, { size: 1, isOpen: false })
      // The tag "!", which is added after the text, keeps the key 1.10 from becoming 1.1.
      if (isKey && event.tagStart === ABSENT && mayChangeAsKey(text, event.valueStart)) {
        event.tagStart = text.length
        event.tagEnd = text.length + 1
      }
    } else {
      const node = { size: 1, isOpen: true, isMapping: event.type === EVENT_ID.MAPPING, children: 0 }
      open.push(node)
      if (anchor) anchors.set(anchor, node)
    }
  }
  return hasContent
}

/** Whether a key starts as a number, or as a boolean or null that would be spelt otherwise. */
function mayChangeAsKey(text: string, start: number): boolean {
  return start !== ABSENT && '0123456789+-.~TFN'.includes(text[start]!)
}

function aliasError(limit: number): LimitError {
  const remedy = 'Read the file as text, or raise the limit.'
  return new LimitError('maxAliasItems', limit, 'the aliases of the document stand for too many values', remedy)
}
