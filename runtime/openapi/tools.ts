// The tools of an imported API: one for each operation, or the three of search mode.
import { requireFit } from '../core/arguments.ts'
import { type Json, type JsonSchema, type Operation, ToolError, messageOf } from '../core/index.ts'
import { withQuotedDigits } from '../core/long-numbers.ts'
import { type HttpResult, renderResult } from '../http/result.ts'
import type { ApiConfig } from './call.ts'
import { type ApiOperation, type Catalog, findOperation, named, readCatalog } from './catalog.ts'
import { describeOperation } from './describe.ts'
import { unpackSchema } from './schemas.ts'
import type { Found, SearchIndex } from './search.ts'

interface CallArguments {
  readonly operation: string
  readonly arguments?: object
  readonly select?: string
}

/** Servers mean other things by these than the standard does, as `1h30m` or `09:30`. */
const UNRELIABLE_FORMATS = ['duration', 'time', 'regex']

type Arguments = Record<string, unknown>

export interface Api {
  /** `select` is the name of the argument that narrows the answer. */
  readonly operationTool: (options: { id: string; select: string }) => Operation<Arguments, ApiConfig, HttpResult>
  readonly searchTool: () => Operation<{ query: string }, object, Found>
  readonly describeTool: () => Operation<{ operation: string; part?: string }, object, Json>
  readonly callTool: () => Operation<CallArguments, ApiConfig, HttpResult>
}

/** Nothing is read until a tool is called, so the size of the API costs the boot nothing. */
export function openApi(file: URL): Api {
  let loaded: Catalog | undefined
  let index: Promise<SearchIndex> | undefined
  const schemas = new Map<ApiOperation, JsonSchema>()
  const catalog = (): Catalog => (loaded ??= readCatalog(file))

  function prepared(name: string, given: object = {}): { operation: ApiOperation; args: Arguments } {
    const operation = findOperation(catalog(), name)
    const schema = schemas.get(operation) ?? unpackSchema(operation.schema, catalog().definitions, forChecking)
    schemas.set(operation, schema)
    const args = withQuotedDigits(schema, given) as Arguments
    try {
      requireFit(schema, args)
      return { operation, args }
    } catch (error) {
      throw new ToolError('INVALID_ARGS', `${operation.id} was not called: ${messageOf(error)}`)
    }
  }

  /** `read` finds the parts of a call among a tool's arguments. They are checked before the user is asked. */
  function caller<Args>(select: string, read: (args: Args) => CallArguments): Operation<Args, ApiConfig, HttpResult> {
    return {
      takesExactNumbers: true,
      effectOf(given) {
        const { operation, arguments: args } = read(given)
        return prepared(operation, args).operation.effect
      },
      async run(given, call) {
        const parts = read(given)
        const { operation, args } = prepared(parts.operation, parts.arguments)
        const { callOperation } = await import('./call.ts')
        return callOperation(
          { response: catalog().response, ...operation },
          args,
          { argument: select, query: parts.select },
          call,
        )
      },
      render: renderResult,
    }
  }

  function onlyReads({ operation }: CallArguments): boolean {
    return named(catalog().operations, operation)?.effect === 'read'
  }

  return {
    operationTool: ({ id, select }) =>
      caller(select, ({ [select]: query, ...args }: Arguments) => ({
        operation: id,
        arguments: args,
        select: query as string | undefined,
      })),
    callTool: () => ({ ...caller('select', (args: CallArguments) => args), isConcurrencySafe: onlyReads }),
    describeTool: () => ({
      run: ({ operation, part }) => describeOperation(catalog(), findOperation(catalog(), operation), part) as Json,
    }),
    searchTool: () => ({
      async run({ query }) {
        index ??= import('./search.ts').then(({ SearchIndex }) => new SearchIndex(catalog().operations))
        return (await index).search(query)
      },
      render: renderFound,
    }),
  }
}

function forChecking({ format, ...rest }: JsonSchema): JsonSchema {
  if (format === undefined || UNRELIABLE_FORMATS.includes(format)) return rest
  // Java and .NET document their times with no zone as date-time, and some then refuse a zone.
  return { ...rest, format: format === 'date-time' ? 'date-time-local' : format }
}

function renderFound({ operations, note }: Found): string {
  const lines = operations.map(({ operation, route, summary }) =>
    [operation, route, summary].filter(Boolean).join(' | '),
  )
  return [...lines, ...(note ? [note] : [])].join('\n')
}
