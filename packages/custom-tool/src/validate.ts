import { RESERVED_TOOLS, isRecord, messageOf, parameterProblems } from '@dsh-kit/runtime/host'
import { type KeyGrant, checkSyntax, credentialNameProblem, hostProblem } from '@dsh-kit/runtime/sandbox'
import { NAME_PATTERN, type ToolRecord, schemaOrNone } from '@dsh-kit/runtime/store'
import { PROBLEMS } from './problems.ts'
import type { Problem, ToolInput } from './protocol.ts'
import type { PluginConfig } from './types.ts'

export const OWN_TOOLS = { create: 'custom_tool_create', remove: 'custom_tool_remove', list: 'custom_tools_list' }

/** The description and the schema go into every request to the model. */
const MAX_DESCRIPTION_CHARS = 16_384
const MAX_SCHEMA_BYTES = 65_536
/** The host copies schemas by recursion, so one that is deep enough would fail every request. */
const MAX_SCHEMA_DEPTH = 64

type Limits = Pick<PluginConfig, 'maxCodeBytes'>

/** What is wrong with a tool in itself, whoever wrote it and wherever it is to go. At most one problem a field. */
export function fieldProblems(tool: ToolInput, limits: Limits): Problem[] {
  const code = codeProblem(tool.code, limits)
  return [...interfaceProblems(tool), ...(code ? [code] : [])]
}

/** Those in all but the code. With any of them, the tool cannot be offered at all. */
export function interfaceProblems(tool: ToolInput): Problem[] {
  const { name, description, parameters } = tool
  const schema = readParameters(parameters)
  const schemaProblem = 'problem' in schema ? schema.problem : undefined
  const problems = [nameProblem(name), descriptionProblem(description), schemaProblem]
  return [...problems.filter((problem) => problem !== undefined), ...keyProblems(tool)]
}

export function keyProblems({ credentials, hosts }: KeyGrant): Problem[] {
  const badNames = credentials.flatMap((name) => credentialProblem(name) ?? [])
  const badHosts = hosts.flatMap((host) => {
    const reason = hostProblem(host)
    return reason ? PROBLEMS.hostFormat(host, reason) : []
  })
  if (credentials.length === 0 && hosts.length > 0) badNames.push(PROBLEMS.credentialsMissing())
  if (credentials.length > 0 && hosts.length === 0) badHosts.push(PROBLEMS.hostsMissing())
  return [...badNames.slice(0, 1), ...badHosts.slice(0, 1)]
}

/** Takes a schema, or its JSON text as typed on the page. */
export function readParameters(given: unknown): { schema: ToolRecord['parameters'] } | { problem: Problem } {
  let parsed = given
  try {
    if (typeof given === 'string') parsed = JSON.parse(given.trim() || '{}')
  } catch (error) {
    return { problem: PROBLEMS.parametersJson(messageOf(error)) }
  }
  if (!isRecord(parsed)) return { problem: PROBLEMS.parametersSchema('schema must be an object') }
  if (isDeeperThan(parsed, MAX_SCHEMA_DEPTH))
    return { problem: PROBLEMS.parametersSchema(`schema is nested more than ${MAX_SCHEMA_DEPTH} deep`) }
  if (Buffer.byteLength(JSON.stringify(parsed)) > MAX_SCHEMA_BYTES)
    return { problem: PROBLEMS.parametersSize(MAX_SCHEMA_BYTES) }
  const schema = schemaOrNone(parsed)
  const problems = parameterProblems(schema)
  return problems.length === 0 ? { schema } : { problem: PROBLEMS.parametersSchema(problems.slice(0, 5).join('; ')) }
}

export function codeProblem(code: string, { maxCodeBytes }: Limits): Problem | undefined {
  if (!code.trim()) return PROBLEMS.codeEmpty()
  if (Buffer.byteLength(code) > maxCodeBytes) return PROBLEMS.codeSize(maxCodeBytes)
  const syntax = checkSyntax(code)
  return syntax && PROBLEMS.codeSyntax(syntax.message, syntax.line)
}

export function credentialProblem(name: string): Problem | undefined {
  const reason = credentialNameProblem(name)
  return reason === undefined ? undefined : PROBLEMS.credentialName(name, reason)
}

function nameProblem(name: string): Problem | undefined {
  if (!NAME_PATTERN.test(name)) return PROBLEMS.nameFormat()
  const isReserved = RESERVED_TOOLS.has(name) || Object.values(OWN_TOOLS).includes(name)
  return isReserved ? PROBLEMS.nameReserved(name) : undefined
}

function descriptionProblem(description: string): Problem | undefined {
  if (!description.trim()) return PROBLEMS.descriptionEmpty()
  return description.length > MAX_DESCRIPTION_CHARS ? PROBLEMS.descriptionSize(MAX_DESCRIPTION_CHARS) : undefined
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === 0 || Object.values(value).some((child) => isDeeperThan(child, depth - 1))
}
