// Turns a document's schemas into a graph that core can check a request against. Where a document is sloppy, it is lenient.
import { regExpOf } from '../../../runtime/core/formats.ts'
import type { JsonSchema, JsonType } from '../../../runtime/core/json-schema.ts'
import { isRecord } from '../../../runtime/core/schema.ts'
import { type ApiDocument, type Node, listOf, nodeOf, textOf, unlessUnusable } from './document.ts'

type Draft = { -readonly [Key in keyof JsonSchema]: JsonSchema[Key] }

const TYPES: Readonly<Record<string, JsonType>> = {
  string: 'string',
  integer: 'integer',
  number: 'number',
  boolean: 'boolean',
  array: 'array',
  object: 'object',
  null: 'null',
  file: 'string',
  int: 'integer',
  long: 'integer',
  float: 'number',
  double: 'number',
  bool: 'boolean',
}
const BOUNDS = [
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'minProperties',
  'maxProperties',
] as const
const MAX_EXAMPLE_LENGTH = 100

export class SchemaReader {
  /** Why some references were not followed. Any value is accepted in their place. */
  readonly unfollowed: Set<string> = new Set()
  readonly #document: ApiDocument
  readonly #ids = new Map<Node, number>()
  readonly #made = new Map<string, Draft>()
  /** Schemas whose parts are still to be read. A queue, because references run deeper than the stack does. */
  readonly #pending: [Draft, Node[]][] = []
  readonly #withUnions: Draft[] = []

  constructor(document: ApiDocument) {
    this.#document = document
  }

  read(written: unknown): JsonSchema {
    const schema = this.#schemaOf([written])
    for (let next = this.#pending.pop(); next; next = this.#pending.pop()) this.#fill(...next)
    for (const union of this.#withUnions.splice(0)) dropUnionIfCircular(union)
    return schema
  }

  /** One schema for a value that must fit all of these. */
  #schemaOf(written: readonly unknown[], members = this.#membersOf(written)): JsonSchema {
    const key = members.map((member) => this.#idOf(member)).join()
    const known = this.#made.get(key)
    if (known) return known
    const schema: Draft = {}
    this.#made.set(key, schema)
    this.#pending.push([schema, members])
    return schema
  }

  /** The mappings that say something of one value, nearest first: through references, `allOf` and unions of one branch. */
  #membersOf(written: readonly unknown[]): Node[] {
    const [only] = written
    if (written.length === 1 && isRecord(only) && !(only.$ref ?? only.allOf ?? only.oneOf ?? only.anyOf)) return [only]
    const reached = new Set(written.filter(isRecord))
    const members: Node[] = []
    for (const node of reached) {
      const isReference = typeof node.$ref === 'string'
      if (!isReference || Object.keys(node).length > 1) members.push(node)
      const inner = [
        ...listOf(node.allOf),
        ...unionsOf(node)
          .filter((union) => union.length === 1)
          .flat(),
      ]
      if (isReference) inner.unshift(this.#follow(node))
      for (const part of inner) if (isRecord(part)) reached.add(part)
    }
    return members
  }

  #follow(reference: Node): unknown {
    return unlessUnusable(
      () => this.#document.target(reference),
      (reason) => void this.unfollowed.add(reason),
    )
  }

  #idOf(node: Node): number {
    if (!this.#ids.has(node)) this.#ids.set(node, this.#ids.size)
    return this.#ids.get(node)!
  }

  #fill(schema: Draft, members: readonly Node[]): void {
    const merged: Node = members.length === 1 ? members[0]! : Object.assign({}, ...members.toReversed())
    const isNullable = members.some((member) => member.nullable === true || member['x-nullable'] === true)
    const types = typesOf(merged)
    if (types.length > 0) schema.type = oneOrMany(isNullable ? [...types, 'null'] : types)
    Object.assign(schema, annotationsOf(merged), constraintsOf(merged, types, isNullable))
    if (types.length === 0 || types.includes('array')) this.#fillItems(schema, members, merged)
    if (types.length === 0 || types.includes('object')) this.#fillProperties(schema, members)

    // Branches of real documents overlap, so `oneOf` is read as `anyOf`. A subtype's own parent lists it, and adds nothing.
    const unions = members
      .flatMap(unionsOf)
      .filter((union) => union.length > 1 && !union.some((branch) => members.includes(this.#membersOf([branch])[0]!)))
    const [first, ...others] = unions.map((union) => [
      ...union.map((branch) => this.#schemaOf([branch])),
      ...(isNullable ? [{ type: 'null' } as const] : []),
    ])
    if (!first) return
    schema.anyOf = first
    if (others.length > 0) schema.allOf = others.map((anyOf) => ({ anyOf }))
    this.#withUnions.push(schema)
  }

  #fillItems(schema: Draft, members: readonly Node[], merged: Node): void {
    const items = members.map((member) => member.items).filter(isRecord)
    const tuple = listOf(merged.prefixItems ?? merged.items)
    if (items.length > 0) schema.items = this.#schemaOf(items)
    if (tuple.length > 0) schema.prefixItems = tuple.map((item) => this.#schemaOf([item]))
  }

  #fillProperties(schema: Draft, members: readonly Node[]): void {
    const listing = members.filter((member) => isRecord(member.properties))
    const byName = Map.groupBy(
      listing.flatMap((member) => Object.entries(nodeOf(member.properties))),
      ([name]) => name,
    )
    const required = new Set(members.flatMap((member) => listOf(member.required).map(String)))
    const properties: [string, JsonSchema][] = []
    for (const [name, entries] of byName) {
      // In `allOf`, a later member refines an earlier one.
      const written = entries.map(([, property]) => property).toReversed()
      const parts = this.#membersOf(written)
      if (parts.some((part) => part.readOnly === true)) required.delete(name)
      else properties.push([name, this.#schemaOf(written, parts)])
    }
    if (properties.length > 0) schema.properties = Object.fromEntries(properties)
    if (required.size > 0) schema.required = [...required]

    const others = members.find((member) => member.additionalProperties !== undefined)?.additionalProperties
    // Keys that a pattern or a branch allows would be refused.
    if (members.some((member) => member.patternProperties || unionsOf(member).length > 0)) return
    if (others === false) schema.additionalProperties = false
    else if (Object.keys(nodeOf(others)).length > 0) schema.additionalProperties = this.#schemaOf([others])
  }
}

function unionsOf({ oneOf, anyOf }: Node): unknown[][] {
  return oneOf || anyOf ? [listOf(oneOf), listOf(anyOf)].filter((union) => union.length > 0) : []
}

/** A union that is its own branch would never finish being checked. */
function dropUnionIfCircular(schema: Draft): void {
  const branchesOf = ({ anyOf = [], allOf = [] }: JsonSchema): JsonSchema[] => [...anyOf, ...allOf]
  const reached = new Set(branchesOf(schema))
  for (const branch of reached) for (const inner of branchesOf(branch)) reached.add(inner)
  if (!reached.has(schema)) return
  delete schema.anyOf
  delete schema.allOf
}

function oneOrMany(types: readonly JsonType[]): JsonSchema['type'] {
  const distinct = [...new Set(types)]
  return distinct.length === 1 ? distinct[0] : distinct
}

function typesOf(node: Node): JsonType[] {
  const written = (Array.isArray(node.type) ? node.type : [node.type]).map((type) =>
    type === null ? 'null' : textOf(type).toLowerCase(),
  )
  const named = written.filter((type) => Object.hasOwn(TYPES, type)).map((type) => TYPES[type]!)
  if (unionsOf(node).some((union) => union.length > 1)) {
    // Some documents say `object` beside branches that are text or numbers.
    return isRecord(node.properties) ? named : named.filter((type) => type !== 'object')
  }
  if (named.length > 0) return named
  if (isRecord(node.properties)) return ['object']
  if (isRecord(node.items)) return ['array']
  return isBinary(node) ? ['string'] : []
}

function isBinary(node: Node): boolean {
  const holdsBytes =
    typeof node.contentMediaType === 'string' && !node.contentEncoding && !/json|^text\//.test(node.contentMediaType)
  return node.type === 'file' || node.format === 'binary' || holdsBytes
}

function isScalar(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) <= Number.MAX_SAFE_INTEGER
  return value === null || typeof value === 'string' || typeof value === 'boolean'
}

function annotationsOf(node: Node): Draft {
  const annotations: Draft = {}
  const description = [node.deprecated === true && 'Deprecated:', textOf(node.description)].filter(Boolean).join(' ')
  if (description) annotations.description = description
  if (node.default !== undefined && node.default !== null && [node.default].flat().every(isScalar))
    annotations.default = node.default
  const example = node.example ?? listOf(node.examples)[0]
  if (typeof example === 'string' && example.length <= MAX_EXAMPLE_LENGTH && !node.enum)
    annotations.examples = [example]
  return annotations
}

function constraintsOf(node: Node, types: readonly JsonType[], isNullable: boolean): Draft {
  const constraints: Draft = {}
  for (const bound of BOUNDS)
    if (typeof node[bound] === 'number' && isScalar(node[bound])) constraints[bound] = node[bound]
  // Before 3.1 these two were switches on the plain bounds.
  for (const [exclusive, plain] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (node[exclusive] !== true || constraints[plain] === undefined) continue
    constraints[exclusive] = constraints[plain]
    delete constraints[plain]
  }
  if (typeof node.multipleOf === 'number' && node.multipleOf > 0) constraints.multipleOf = node.multipleOf
  if (node.uniqueItems === true) constraints.uniqueItems = true
  if (isBinary(node)) constraints.format = 'binary'
  else if (typeof node.format === 'string' && !/^(u?int\d*|float|double)$/.test(node.format))
    constraints.format = node.format
  if (typeof node.pattern === 'string' && isJavaScriptPattern(node.pattern)) constraints.pattern = node.pattern
  const choices = choicesOf(node.const === undefined ? listOf(node.enum) : [node.const], types)
  if (choices.length > 0) constraints.enum = isNullable && !choices.includes(null) ? [...choices, null] : choices
  return constraints
}

/** Other languages' `\A`, `\z` and `[:alpha:]` compile here too, but then refuse good values. So does a pattern in slashes. */
function isJavaScriptPattern(pattern: string): boolean {
  const compiled = /\\[AZzQh]|\[:\w+:\]|^\/\^/.test(pattern) ? undefined : regExpOf(pattern)
  return compiled !== undefined && (compiled.unicode || !/\\[pP]/.test(pattern))
}

/** The choices in the declared type: YAML reads the `1` or `true` of a text's enum as something else. */
function choicesOf(written: readonly unknown[], types: readonly JsonType[]): unknown[] {
  if (!written.every(isScalar) || types.includes('array') || types.includes('object')) return []
  const [type, ...others] = types.filter((named) => named !== 'null')
  const converted = written.map((choice) => {
    if (choice === null || type === undefined || others.length > 0) return choice
    if (type === 'string') return String(choice)
    return type === 'boolean' ? String(choice) === 'true' : Number(choice)
  })
  return converted.every((choice) => !Number.isNaN(choice)) ? [...new Set(converted)] : []
}
