// The tools of each mode.
import type { JsonSchema } from '../../../runtime/core/json-schema.ts'
import type { PropertySpecs, ValueSpec } from '../../../runtime/core/schema.ts'
import { shorten } from '../../../runtime/core/text.ts'
import { RESERVED_TOOLS } from '../../../runtime/host/builtin-tools.ts'
import type { ApiOperation } from '../../../runtime/openapi/catalog.ts'
import type { ToolDescription } from '../../description.ts'
import { builtinNameProblem } from '../../names.ts'
import { EFFECTS } from '../../spec/effect.ts'
import type { SpecView } from '../../spec/source.ts'
import { toolDescription } from '../../spec/tools.ts'
import { OUTPUT } from '../http/fields.ts'
import type { Served } from './derive.ts'
import { examplesOf } from './examples.ts'
import { toolNameOf } from './routes.ts'
import { shownArguments } from './shown-schema.ts'
import type { OpenapiSpec } from './spec.ts'

const MAX_DESCRIPTION_LENGTH = 500
/** Chinese takes three bytes a character, and the three tools must stay under 2 kB. */
const MAX_API_DESCRIPTION_LENGTH = 150
const MAX_SEARCH_NAME_LENGTH = 64 - '_describe'.length

const OPERATION: ValueSpec = { type: 'string', required: true, description: 'Its id, or as in GET /pets/{id}' }
const SELECT: ValueSpec = { type: 'string', description: 'JMESPath on the answer' }
const TEXT: ValueSpec = { type: 'string', required: true }
const FOUND: ValueSpec = {
  type: 'object',
  properties: {
    operations: {
      type: 'array',
      required: true,
      items: {
        type: 'object',
        properties: { operation: TEXT, route: TEXT, effect: TEXT, summary: TEXT },
        additionalProperties: false,
      },
    },
    note: { type: 'string' },
  },
  additionalProperties: false,
}

function tool(
  factory: string,
  options: object | undefined,
  rest: Pick<ToolDescription, 'name' | 'description'> & Partial<ToolDescription>,
): ToolDescription {
  return toolDescription({
    kind: 'openapi',
    wiring: { factory: { from: './api.ts', name: factory }, options },
    exampleRunner: 'runHttpExample',
    ...rest,
  })
}

export function operationTools(served: readonly Served[], spec: OpenapiSpec, source: SpecView): ToolDescription[] {
  checkNames(served, source)
  const taken = new Set([...RESERVED_TOOLS, ...served.flatMap(({ override }) => override?.name ?? [])])
  const examples = examplesOf(served, source)
  return served.map(({ operation, override }) => {
    const { id, route, effect, schema } = operation
    const name = override?.name ?? toolNameOf(spec.name, operation, taken)
    taken.add(name)
    let select = 'select'
    while (Object.hasOwn(schema.properties ?? {}, select)) select = `_${select}`
    const shown = shownArguments(schema)
    const inputSchema = { ...shown, properties: { ...shown.properties, [select]: SELECT as JsonSchema } }
    return tool(
      'operationTool',
      { id, select },
      {
        name,
        description: override?.description ?? descriptionOf(operation),
        inputSchema,
        parameters: listedParameters(inputSchema, true),
        output: OUTPUT,
        effect,
        concurrencySafe: effect === 'read',
        timeoutMs: spec.timeoutMs,
        readme: { route },
        examples: examples.get(operation) ?? [],
      },
    )
  })
}

export function searchTools(served: readonly Served[], spec: OpenapiSpec, source: SpecView): ToolDescription[] {
  const { name, timeoutMs } = spec
  checkNames(served, source)
  if (name.length > MAX_SEARCH_NAME_LENGTH)
    source.report(['name'], `must have at most ${MAX_SEARCH_NAME_LENGTH} characters in search mode. Shorten it.`)
  const taken = builtinNameProblem(`${name}_search`, RESERVED_TOOLS)
  if (taken) source.report(['name'], taken)

  const calls = [...examplesOf(served, source)].flatMap(([{ id, schema }, examples]) =>
    examples.map((example) => {
      const { select, ...others } = example.arguments
      const given = schema.properties?.select ? { arguments: example.arguments } : { arguments: others, select }
      return { ...example, arguments: { operation: id, ...given } }
    }),
  )
  const first = served[0]?.operation
  const asFirst = (key: string, title: string): ToolDescription['examples'] => {
    // The answer may be JSON, so only the id's start is expected, up to anything that JSON escapes.
    const [text] = first?.id.split(/["\\\p{Cc}]/u) ?? []
    return first ? [{ title, arguments: { [key]: first.route }, text }] : []
  }
  const reading = { effect: 'read', concurrencySafe: true } as const
  return [
    tool('searchTool', undefined, {
      name: `${name}_search`,
      description: `Find operations among the ${served.length} of this API: ${shorten(spec.description.trim(), MAX_API_DESCRIPTION_LENGTH)}`,
      parameters: { query: { ...TEXT, description: `What you want to do, best in ${languageOf(served)}` } },
      output: FOUND,
      examples: asFirst('query', 'finds an operation'),
      exampleRunner: 'runExample',
      ...reading,
    }),
    tool('describeTool', undefined, {
      name: `${name}_describe`,
      description: "Get the JSON Schema of an operation's arguments. Use it before calling one.",
      parameters: { operation: OPERATION, part: { type: 'string', description: 'Only this field, as in body.name' } },
      examples: asFirst('operation', 'describes an operation'),
      exampleRunner: 'runExample',
      ...reading,
    }),
    tool('callTool', undefined, {
      name: `${name}_call`,
      description: 'Call an operation.',
      parameters: {
        operation: OPERATION,
        arguments: {
          type: 'object',
          additionalProperties: true,
          description: 'Its parameters by name, and its request body as "body"',
        },
        select: SELECT,
      },
      output: OUTPUT,
      effect: EFFECTS.findLast((effect) => served.some(({ operation }) => operation.effect === effect)),
      timeoutMs,
      readme: { route: '' },
      examples: calls,
    }),
  ]
}

function checkNames(served: readonly Served[], source: SpecView): void {
  for (const { operation, override } of served) {
    if (override?.name === undefined) continue
    const other = served.find(
      (candidate) => candidate.operation !== operation && candidate.operation.id === operation.id,
    )
    const problem = other
      ? `is also the name of ${other.operation.route}. Choose another.`
      : builtinNameProblem(override.name, RESERVED_TOOLS)
    if (problem) source.report(['operations', override.key, 'name'], problem)
  }
}

function descriptionOf({ summary, description = '', route, deprecated }: ApiOperation): string {
  const lines = [deprecated && 'Deprecated.', description.startsWith(summary) ? '' : summary, description].filter(
    Boolean,
  )
  return `${shorten(lines.join('\n'), MAX_DESCRIPTION_LENGTH)}\n${route}`.trimStart()
}

function languageOf(served: readonly Served[]): string {
  const summaries = served.map(({ operation }) => operation.summary)
  const isMostly = (script: RegExp): boolean =>
    summaries.filter((summary) => script.test(summary)).length > summaries.length / 2
  return isMostly(/\p{Script=Han}/u) && !isMostly(/[\p{Script=Hiragana}\p{Script=Katakana}]/u)
    ? 'Chinese'
    : "the API's own language"
}

/** For the README: the arguments, and the fields of those that are objects. */
function listedParameters({ properties = {}, required = [] }: JsonSchema, withFields: boolean): PropertySpecs {
  const listed = Object.entries(properties).map(([name, schema]) => {
    const { type = 'json', description, enum: choices } = schema
    const fields = withFields && schema.properties && { properties: listedParameters(schema, false) }
    return [name, { type, description, enum: choices, ...fields, ...(required.includes(name) && { required: true }) }]
  })
  return Object.fromEntries(listed)
}
