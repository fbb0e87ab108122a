interface Schema {
  readonly type?: string
  readonly default?: unknown
  readonly examples?: readonly unknown[]
  readonly const?: unknown
  readonly enum?: readonly unknown[]
  readonly oneOf?: readonly Schema[]
  readonly properties?: Readonly<Record<string, Schema>>
  readonly required?: readonly string[]
}

const BLANKS: Readonly<Record<string, unknown>> = { string: '', number: 0, integer: 0, boolean: false, array: [] }

/** Arguments that fit the parameters as typed so far: the required ones, and those with an example. */
export function sampleText(parameters: string): string {
  try {
    return JSON.stringify(sampleOf(JSON.parse(parameters) as Schema) ?? {}, null, 2)
  } catch {
    return '{}'
  }
}

function sampleOf(schema: Schema): unknown {
  const { type = '', oneOf, properties = {}, required = [] } = schema
  const given = schema.examples?.[0] ?? schema.default ?? schema.const ?? schema.enum?.[0]
  if (given !== undefined) return given
  if (oneOf?.[0]) return sampleOf(oneOf[0])
  if (type !== 'object') return BLANKS[type] ?? null
  const shown = Object.entries(properties).filter(([name, { examples }]) => examples || required.includes(name))
  return Object.fromEntries(shown.map(([name, property]) => [name, sampleOf(property)]))
}
