import type { ModelCall } from '@dsh-kit/runtime/testing'

const PARAMETERS = { type: 'object', properties: { text: { type: 'string' } } }

/** A tool as the model's arguments, the config and the store all spell it. */
export function tool(name: string, more: object = {}): object {
  return { name, description: `The ${name} tool.`, parameters: PARAMETERS, code: `return '${name} ran'`, ...more }
}

/** The file of a global tool, by its path in the DSH home. */
export function stored(name: string, more: object = {}): Record<string, string> {
  return { [`custom-tools/global/${name}.json`]: JSON.stringify(tool(name, more)) }
}

export function create(name: string, more: object = {}): ModelCall {
  return { name: 'custom_tool_create', arguments: tool(name, more) }
}

export function call(name: string, args: object = {}): ModelCall {
  return { name, arguments: args }
}
