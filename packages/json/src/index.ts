// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { type ToolSpec, type Toolset, registerTools } from '@dsh-kit/runtime/host'
import { type Context, type PropertySpecs, configSchema, startPlugin } from '@dsh-kit/runtime/host'
import { openPluginData } from '@dsh-kit/runtime/store/plugin-data'
import { jsonOperation } from '@dsh-kit/runtime/json'
import type * as types from './types.ts'
import type { PluginConfig } from './types.ts'

const settings: PropertySpecs = {
  maxQueryLength: { type: 'integer', minimum: 1, default: 2000, description: 'The longest query, in characters.' },
  maxPathDepth: {
    type: 'integer',
    minimum: 1,
    default: 100,
    maximum: 1000,
    description: 'The most steps in a path, or levels in an expression.',
  },
  maxInputBytes: {
    type: 'integer',
    minimum: 1,
    default: 10000000,
    maximum: 500000000,
    description: 'The largest `input`, in UTF-8 bytes.',
  },
  maxNesting: {
    type: 'integer',
    minimum: 1,
    default: 256,
    maximum: 1000,
    description: 'The most levels of arrays and objects in a document.',
  },
  maxProjectionItems: { type: 'integer', minimum: 1, default: 1000000, description: 'The most elements in one projection.' },
  maxAliasItems: {
    type: 'integer',
    minimum: 1,
    default: 10000000,
    description: 'The most values that the aliases of a YAML file stand for.',
  },
  maxFileBytes: {
    type: 'integer',
    minimum: 1,
    default: 256000000,
    maximum: 500000000,
    description: 'The largest `file`, in bytes.',
  },
  maxYamlBytes: {
    type: 'integer',
    minimum: 1,
    default: 64000000,
    description: 'The largest YAML `file`. Parsing takes 30 times its size in memory.',
  },
  maxTextLength: {
    type: 'integer',
    minimum: 1,
    default: 40000,
    description: 'The text for the model is cut after this many characters.',
  },
  maxValueItems: {
    type: 'integer',
    minimum: 1,
    default: 10000,
    description: 'The most values in a match that a file hands to Code Mode.',
  },
  maxCacheBytes: {
    type: 'integer',
    minimum: 1,
    default: 256000000,
    description: 'The total size of the files that are kept parsed.',
  },
  timeoutMs: {
    type: 'integer',
    minimum: 1,
    default: 60000,
    maximum: 2147483647,
    description: 'The deadline of one call.',
  },
}

export const name = 'tool-json'
export const inject = ['tools']
export const Config = configSchema<PluginConfig>(settings)

const tools: Toolset<PluginConfig> = [
  {
    name: 'json',
    description: 'Query a JSON, JSON Lines, YAML or TOML document and get back only the match as JSON. Use it in place of reading a large file. Large numbers stay exact.',
    parameters: {
      input: { type: 'json', description: 'A JSON value or JSON text. Give this or file.' },
      file: {
        type: 'string',
        description: 'The path of a JSON, JSON Lines, YAML or TOML file. Several values make an array.',
      },
      query: {
        type: 'string',
        description: "A path (items[0].name, items[*].id, ['odd-key']), a JSON Pointer (/items/0), basic jq or JMESPath (items[?price > `10` && kind == 'book'].name | sort(@)[:5]). Added functions: unique(list), from_json(text), find_key(@, 'id') for each {path, value} of a key at any depth. Empty for the whole document.",
      },
      syntax: {
        type: 'string',
        enum: ['path', 'jmespath'],
        description: 'Rarely needed: a query that is plainly JMESPath is read as that.',
        default: 'path',
      },
      outline: {
        type: 'boolean',
        default: false,
        description: 'Return the shape of the match (keys, types, lengths) and not its content. Start here on a large document.',
      },
    },
    output: { type: 'json' },
    effect: 'read',
    concurrencySafe: true,
    needsApproval: false,
    operation: jsonOperation({}),
  } satisfies ToolSpec<types.Args, PluginConfig, types.Result, types.Call>,
]

function load(ctx: Context, config: PluginConfig): void {
  registerTools(ctx, config, tools)
}

// An arrow, because dsh takes a plain function for a class, and would not wait for what it returns.
export const apply = (ctx: Context, config: PluginConfig): unknown => {
  return startPlugin(ctx, config, { name, settings, openData: openPluginData, load })
}
