// What a document says of an operation's answer. It is never checked: that would fail good calls.
import { shorten } from '../../../runtime/core/text.ts'
import { bodyFormatOf } from '../../../runtime/http/body.ts'
import { MEDIA_TYPE } from './body.ts'
import { type ApiDocument, type Node, listOf, nodeOf, textOf, unlessUnusable } from './document.ts'

const MAX_OUTLINE_LENGTH = 600
const MAX_MEMBERS = 20

export interface Answer {
  /** The Accept header. It prefers JSON, if the operation offers it. */
  readonly accept?: string
  /** The names of its fields, which is what a query on it needs. */
  readonly returns?: string
}

export function answerOf(document: ApiDocument, operation: Node): Answer {
  return unlessUnusable(
    () => successOf(document, operation),
    () => ({}),
  )
}

function successOf(document: ApiDocument, operation: Node): Answer {
  const responses = nodeOf(operation.responses)
  const status = Object.keys(responses).find((written) => written.startsWith('2')) ?? 'default'
  const response = document.resolve(responses[status])
  const content = nodeOf(response.content)
  const types = document.isSwagger
    ? listOf(operation.produces ?? document.root.produces).map(textOf)
    : Object.keys(content)
  const offered = types.filter((type) => MEDIA_TYPE.test(type))
  const json = offered.find((type) => bodyFormatOf(type) === 'json' && !type.includes('*'))
  const mayBeFile = types.some((type) => !/json|xml|form/.test(type))
  const schema = response.schema ?? nodeOf(content[json ?? types[0] ?? '']).schema
  const preferred = mayBeFile ? `${json}, */*;q=0.8` : json
  return { accept: json ? preferred : offered.join(', '), returns: outlineOf(document, schema) || undefined }
}

/** As in `{total,items:[{id,name}]}`. A wrapper with few fields shows those of its parts too. */
function outlineOf(document: ApiDocument, written: unknown, isInner = false): string {
  const schema = document.resolve(written)
  const item = schema.items === undefined ? schema : document.resolve(schema.items)
  const fields = fieldsOf(document, item)
  const showsParts = !isInner && isWrapper([...fields.keys()])
  const names = [...fields].map(([name, field]) => {
    const inner = showsParts ? outlineOf(document, field, true) : ''
    return inner ? `${name}:${inner}` : name
  })
  const room = isInner ? MAX_OUTLINE_LENGTH / 2 : MAX_OUTLINE_LENGTH
  const outline = names.length > 0 ? `{${shorten(names.join(','), room)}}` : ''
  return item === schema ? outline : `[${outline}]`
}

/** Its own fields, and those of its branches. */
function fieldsOf(document: ApiDocument, schema: Node): Map<string, unknown> {
  const members = new Set([schema])
  const fields = new Map<string, unknown>()
  for (const { allOf, oneOf, anyOf, properties } of members) {
    for (const [name, field] of Object.entries(nodeOf(properties))) fields.set(name, field)
    if (members.size >= MAX_MEMBERS) continue
    for (const part of [...listOf(allOf), ...listOf(oneOf), ...listOf(anyOf)]) members.add(document.resolve(part))
  }
  return fields
}

function isWrapper(names: readonly string[]): boolean {
  return names.length <= 5 || names.some((name) => name === 'data' || name.includes('page'))
}
