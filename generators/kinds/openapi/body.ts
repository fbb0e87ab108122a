// Chooses how an operation's body is sent, and what the model gives for it.
import { type JsonSchema, typesOf } from '../../../runtime/core/json-schema.ts'
import { bodyFormatOf, isXml } from '../../../runtime/http/body.ts'
import { PAIR_STYLES, type Style } from '../../../runtime/http/styles.ts'
import { type Node, Unusable, nodeOf, textOf } from './document.ts'
import type { SchemaReader } from './schema-reader.ts'
import { variantsOf } from './variants.ts'

export interface Body {
  readonly contentType: string
  readonly schema: JsonSchema
  /** By field. */
  readonly styles: readonly (readonly [field: string, style: Style])[]
  /** The keys, from the body, of each path of a file. */
  readonly files: readonly (readonly string[])[]
}

export const MEDIA_TYPE = /^[\w.+*-]+\/[\w.+*-]+(\s*;\s*[\w-]+="?[\w.:/ -]+"?)*$/
const FILE_HINT = 'The path of a file in the workspace'
const PREFERENCE = ['json', 'form', 'multipart', 'raw']

export function bodyOf(requestBody: Node, schemas: SchemaReader): Body | undefined {
  const offered = Object.entries(nodeOf(requestBody.content))
  if (offered.length === 0) return undefined
  const bodies = offered
    .filter(([type]) => MEDIA_TYPE.test(type))
    .map(([type, media]) => bodyIn(type, nodeOf(media), schemas))
  const rankOf = ({ contentType }: Body): number =>
    contentType === 'application/json' ? -1 : PREFERENCE.indexOf(bodyFormatOf(contentType))
  const [usual] = bodies.toSorted((a, b) => rankOf(a) - rankOf(b))
  if (!usual) throw new Unusable(`its body has the content type ${JSON.stringify(offered[0]?.[0])}, which is not one`)

  // Only some types can carry the file that the operation is there for.
  const withFile = bodies.find(({ files }) => files.length > 0)
  const chosen = withFile && (withFile === bodies[0] || bodyFormatOf(usual.contentType) !== 'json') ? withFile : usual
  const wholeFileTypes = bodies.filter(isWholeFile).map(({ contentType }) => contentType)
  const description = chosen.schema.description ?? (textOf(requestBody.description) || undefined)
  return {
    ...chosen,
    schema: description === chosen.schema.description ? chosen.schema : { ...chosen.schema, description },
    contentType: isWholeFile(chosen) ? wholeFileTypes.join(', ') : chosen.contentType,
  }
}

function isWholeFile({ files: [keys] }: Body): boolean {
  return keys?.length === 0
}

function bodyIn(contentType: string, media: Node, schemas: SchemaReader): Body {
  const schema = schemas.read(media.schema)
  const types = variantsOf(schema).flatMap(typesOf)
  const isStructured = types.includes('object') || types.includes('array')
  const body = { contentType, schema, styles: [], files: [] }
  const format = bodyFormatOf(contentType)
  const isText =
    /^text\/|[/+](ya?ml|json\w*|ndjson|graphql|sql|javascript)\b|ndjson/.test(contentType) || isXml(contentType)

  if (format === 'form' || format === 'multipart') {
    if (isStructured || types.length === 0) return formOf(contentType, schema, nodeOf(media.encoding))
    // A form needs a name for the file, and this is the one that most servers use.
    if (schema.format === 'binary' && format === 'multipart')
      return formOf(contentType, { type: 'object', properties: { file: schema }, required: ['file'] }, {})
    return format === 'form' ? body : { ...body, contentType: 'text/plain' }
  }
  if (schema.format === 'binary' && format !== 'json') return { ...body, schema: asPath(schema), files: [[]] }
  if (contentType.includes('*') && (format === 'json' || isStructured))
    return { ...body, contentType: 'application/json' }
  if (format === 'json' || (isStructured && /json|^text\/plain/.test(contentType))) return body
  if (!isText) return { ...body, schema: asPath({ description: schema.description }), files: [[]] }
  const fields = Object.keys(schema.properties ?? {}).join(', ')
  const asText: JsonSchema = {
    type: 'string',
    description: `The text of the body, in ${contentType}${fields && `, with ${fields}`}.`,
  }
  return {
    ...body,
    contentType: contentType.includes('*') ? 'text/plain' : contentType,
    schema: types.join() === 'string' ? schema : asText,
  }
}

function formOf(contentType: string, schema: JsonSchema, encoding: Node): Body {
  const isMultipart = bodyFormatOf(contentType) === 'multipart'
  const fields = variantsOf(schema).flatMap(({ properties = {} }) => Object.entries(properties))
  const isUntypedFile = (name: string, field: JsonSchema): boolean =>
    !field.type && !field.anyOf && /^(?!text\/|application\/json)./.test(textOf(nodeOf(encoding[name]).contentType))
  const files = new Set(
    fields
      .filter(([name, field]) => isMultipart && (holdsFile(field) || isUntypedFile(name, field)))
      .map(([name]) => name),
  )

  const styles = fields.flatMap(([name, field]): [string, Style][] => {
    const style = files.has(name) ? undefined : fieldStyleOf(field, nodeOf(encoding[name]), isMultipart)
    return style ? [[name, style]] : []
  })
  const withPaths = (part: JsonSchema): JsonSchema => ({
    ...part,
    ...(part.anyOf && { anyOf: part.anyOf.map(withPaths) }),
    ...(part.properties && {
      properties: Object.fromEntries(
        Object.entries(part.properties).map(([name, field]) => [name, files.has(name) ? asPath(field) : field]),
      ),
    }),
  })
  const whole = files.size > 0 ? withPaths(schema) : schema
  return {
    contentType,
    schema: whole.type || whole.anyOf ? whole : { ...whole, type: 'object' },
    styles,
    files: [...files].map((name) => [name]),
  }
}

/** With no style, OpenAPI writes an object as JSON, and each item of a list as a field of its own. */
function fieldStyleOf(field: JsonSchema, encoding: Node, isMultipart: boolean): Style | undefined {
  const { explode, contentType } = encoding
  const style = PAIR_STYLES.find((known) => known === encoding.style)
  if (typeof explode === 'boolean') return { style: style ?? 'form', explode }
  if (style) return { style }
  const types = variantsOf(field).flatMap(typesOf)
  const isDeclaredJson = textOf(contentType).includes('json') && !types.includes('string')
  if (isDeclaredJson || types.join() === 'object') return { style: 'json' }
  return types.includes('array') && !isMultipart ? { style: 'form' } : undefined
}

function holdsFile(field: JsonSchema): boolean {
  return variantsOf(field).some(({ format, items }) => format === 'binary' || items?.format === 'binary')
}

/** The schema of the path, or the list of paths, that the model gives for a file. Branches that are no file stay. */
function asPath(field: JsonSchema): JsonSchema {
  const description = field.description ? `${FILE_HINT}: ${field.description}` : `${FILE_HINT}.`
  if (field.anyOf)
    return { description, anyOf: field.anyOf.map((branch) => (holdsFile(branch) ? asPath(branch) : branch)) }
  return field.items ? { type: 'array', items: { type: 'string' }, description } : { type: 'string', description }
}
