// What a document says of an operation's answer. It is never checked: that would fail good calls.
import { shorten } from '../../../runtime/core/text.ts'
import { bodyFormatOf } from '../../../runtime/http/body.ts'
import { MEDIA_TYPE } from './body.ts'
import { type ApiDocument, type Node, Unusable, listOf, nodeOf, textOf } from './document.ts'

const MAX_OUTLINE_LENGTH = 600
const MAX_MEMBERS = 20

export interface Answer {
  /** The Accept header. It prefers JSON, if the operation offers it. */
  readonly accept?: string
  /** The names of its fields, which is what a query on it needs. */
  readonly returns?: string
}

export function answerOf(document: ApiDocument, operation: Node): Answer {
  try {
    const responses = nodeOf(operation.responses)
    const response = document.resolve(
      Object.entries(responses).find(([status]) => status.startsWith('2'))?.[1] ?? responses.default,
    )
    const content = nodeOf(response.content)
    const types = document.isSwagger
      ? listOf(operation.produces ?? document.root.produces).map(textOf)
      : Object.keys(content)
    const offered = types.filter((type) => MEDIA_TYPE.test(type))
    const json = offered.find((type) => bodyFormatOf(type) === 'json' && !type.includes('*'))
    const mayBeFile = types.some((type) => !/json|xml|form/.test(type))
    const schema = response.schema ?? nodeOf(content[json ?? types[0] ?? '']).schema
    return {
      accept: json ? (mayBeFile ? `${json}, */*;q=0.8` : json) : offered.join(', '),
      returns: outlineOf(document, schema) || undefined,
    }
  } catch (error) {
    if (error instanceof Unusable) return {}
    throw error
  }
}

/** As in `{total,items:[{id,name}]}`. A wrapper with few fields shows those of its parts too. */
function outlineOf(document: ApiDocument, written: unknown, isInner = false): string {
  const schema = document.resolve(written)
  const item = schema.items === undefined ? schema : document.resolve(schema.items)
  const members = new Set([item])
  for (const { allOf, oneOf, anyOf } of members) {
    if (members.size < MAX_MEMBERS)
      for (const part of [allOf, oneOf, anyOf].flatMap(listOf)) members.add(document.resolve(part))
  }
  const fields = new Map([...members].flatMap(({ properties }) => Object.entries(nodeOf(properties))))
  const isWrapper =
    !isInner && (fields.size <= 5 || fields.has('data') || [...fields.keys()].some((name) => /page/.test(name)))
  const names = [...fields].map(([name, field]) =>
    [name, isWrapper && outlineOf(document, field, true)].filter(Boolean).join(':'),
  )
  const outline =
    names.length > 0 ? `{${shorten(names.join(','), isInner ? MAX_OUTLINE_LENGTH / 2 : MAX_OUTLINE_LENGTH)}}` : ''
  return item === schema ? outline : `[${outline}]`
}
