/** A schema in either notation: tool.yml's (`required: true` on a property) or JSON Schema's (a list of names). */
export interface TypedSchema {
  readonly type?: string
  readonly description?: string
  readonly required?: boolean | readonly string[]
  readonly default?: unknown
  readonly enum?: readonly unknown[]
  readonly const?: unknown
  readonly items?: TypedSchema
  readonly properties?: Readonly<Record<string, TypedSchema>>
  readonly additionalProperties?: boolean | TypedSchema
  readonly oneOf?: readonly TypedSchema[]
}

interface TypeOptions {
  /** Whether a property with a default is always there. */
  readonly defaultsApplied: boolean
  /** The type to write for "any JSON value". */
  readonly anyJson: string
}

/** The TypeScript type of the values that a schema accepts, with its descriptions as doc comments. */
export function typeText(schema: TypedSchema, options: TypeOptions, indent = ''): string {
  if (schema.oneOf) return schema.oneOf.map((branch) => typeText(branch, options, indent)).join(' | ')
  if (schema.const !== undefined) return JSON.stringify(schema.const)
  if (schema.enum) return schema.enum.map((choice) => JSON.stringify(choice)).join(' | ')
  switch (schema.type) {
    case 'string':
    case 'number':
    case 'boolean':
    case 'null':
      return schema.type
    case 'integer':
      return 'number'
    case 'array': {
      const item = typeText(schema.items ?? {}, options, indent)
      return /^\w+$/.test(item) ? `${item}[]` : `Array<${item}>`
    }
    case 'object':
      return objectText(schema, options, indent)
    default:
      return options.anyJson
  }
}

export function propertyKey(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name)
}

function objectText(schema: TypedSchema, options: TypeOptions, indent: string): string {
  const { properties = {}, additionalProperties: extra, required } = schema
  const inner = `${indent}  `
  const members = Object.entries(properties).map(([name, property]) => {
    const isPresent =
      property.required === true ||
      (Array.isArray(required) && required.includes(name)) ||
      (options.defaultsApplied && property.default !== undefined)
    const comment = property.description ? `${inner}${docComment(property.description, inner)}\n` : ''
    return `${comment}${inner}${propertyKey(name)}${isPresent ? '' : '?'}: ${typeText(property, options, inner)}\n`
  })
  const rest = `Record<string, ${extra === false ? 'never' : typeText(typeof extra === 'object' ? extra : {}, options, indent)}>`
  if (members.length === 0) return rest
  const declared = `{\n${members.join('')}${indent}}`
  return extra ? `${declared} & ${rest}` : declared
}

function docComment(text: string, indent: string): string {
  const lines = text
    .trim()
    .replaceAll('*/', '*\\/')
    .split(/\r\n|[\n\r\u2028\u2029]/)
  return lines.length === 1
    ? `/** ${lines[0]} */`
    : `/**\n${lines.map((line) => `${indent} * ${line}\n`).join('')}${indent} */`
}
