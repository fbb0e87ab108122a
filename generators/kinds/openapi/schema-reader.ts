// Turns a document's schemas into a graph that core can check a request against. Where a document is sloppy, it is lenient.
import type { JsonSchema, JsonType } from '../../../runtime/core/json-schema.ts'
import { isRecord } from '../../../runtime/core/schema.ts'
import { type ApiDocument, type Node, listOf, nodeOf, textOf, unlessUnusable } from './document.ts'
import { type Draft, annotationsOf, constraintsOf, typesOf, unionsOf } from './keywords.ts'

export class SchemaReader {
  /** Why some references were not followed. Any value is accepted in their place. */
  readonly unfollowed: Set<string> = new Set()
  readonly #document: ApiDocument
  readonly #ids = new Map<Node, number>()
  readonly #made = new Map<string, Draft>()
  /** Schemas whose parts are still to be read. A queue, because references run deeper than the stack does. */
  readonly #pending: [Draft, Node[]][] = []
  readonly #withUnions: Draft[] = []
  /** Each is made once, or a union that holds itself would never meet a schema that it knows. */
  readonly #tags = new Map<string, Node>()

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
      ...union.map((branch) => this.#schemaOf([this.#tagOf(branch, merged), branch])),
      ...(isNullable ? [{ type: 'null' } as const] : []),
    ])
    if (!first) return
    schema.anyOf = first
    if (others.length > 0) schema.allOf = others.map((anyOf) => ({ anyOf }))
    this.#withUnions.push(schema)
  }

  /** A schema for the values of the discriminator that choose this branch. Often only its `mapping` tells them. */
  #tagOf(branch: unknown, { discriminator }: Node): Node | undefined {
    const { propertyName, mapping } = nodeOf(discriminator)
    const reference = textOf(nodeOf(branch).$ref)
    const isThisBranch = (target: unknown): boolean => `/${reference}`.endsWith(`/${textOf(target)}`)
    const values = Object.entries(nodeOf(mapping)).flatMap(([value, target]) => (isThisBranch(target) ? [value] : []))
    if (typeof propertyName !== 'string' || values.length === 0) return undefined
    const key = JSON.stringify([propertyName, values])
    if (!this.#tags.has(key)) this.#tags.set(key, { properties: { [propertyName]: { enum: values } } })
    return this.#tags.get(key)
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
