// The one path that every call of every tool takes.
import { checkedArguments } from './arguments.ts'
import { type Attachment, maskedBytes } from './attachment.ts'
import { type Call, type Caller, createCall } from './call.ts'
import { Deadline } from './deadline.ts'
import { type AskBefore, effectQuestion } from './effect.ts'
import { ToolError } from './errors.ts'
import { reportFailure } from './failures.ts'
import type { Permission } from './permission.ts'
import { WithText, normalizeResult, renderValue } from './result.ts'
import type { Json } from './schema.ts'
import { cut } from './text.ts'
import type { Tool } from './tool.ts'

export interface Invoked {
  readonly value: Json
  /** Set when `run` made the text along with the value. */
  readonly text?: string
  readonly attachments?: readonly Attachment[]
}

export async function invoke(tool: Tool, given: unknown, caller: Caller): Promise<Invoked> {
  const { operation, config } = tool
  const args = checkedArguments(tool.checkedSchema, given, caller.writtenArguments, operation.takesExactNumbers)
  const deadline = new Deadline(caller.signal, operation.deadlineMs?.(config) ?? tool.timeoutMs)
  const workspace = (await caller.workspace()) ?? process.cwd()
  try {
    deadline.restart()
    const state = await caller.state(deadline.signal)
    const call = await approved(tool, args, createCall(tool, state, caller, workspace, deadline))
    const result = await operation.run(args, call)
    if (deadline.hasPassed) throw deadline.signal.reason
    return await finished(result, tool, caller)
  } catch (error) {
    reportFailure(error, tool.secrets)
    // Most libraries answer an abort with an error of their own, which does not say why.
    const failure: unknown = deadline.hasPassed && !(error instanceof ToolError) ? deadline.signal.reason : error
    throw tool.secrets.maskError(withOwnKeys(failure, tool))
  } finally {
    deadline.stop()
  }
}

/** An engine's remedy names a setting as the engine knows it. In a toolset, that key may be another tool's. */
function withOwnKeys(error: unknown, { configKeys = {} }: Tool): unknown {
  if (!(error instanceof ToolError)) return error
  const named = Object.entries(configKeys).filter(([name]) => error.message.includes(name))
  const notes = named.map(([name, key]) => `For this tool, the setting ${name} is called ${key}.`)
  return notes.length > 0 ? new ToolError(error.code, error.message, notes.join(' ')) : error
}

/** The result as JSON, with its files handed to the host and no secret left in any part. */
async function finished(result: unknown, { secrets }: Tool, caller: Caller): Promise<Invoked> {
  if (!(result instanceof WithText)) return { value: secrets.maskValue(normalizeResult(result)) }
  const attachments: Attachment[] = []
  for (const file of result.files)
    attachments.push(await caller.attach(secrets.mask(file.name), maskedBytes(file, secrets)))
  const value = typeof result.value === 'function' ? result.value(attachments.map(({ path }) => path)) : result.value
  return {
    value: secrets.maskValue(normalizeResult(value)),
    text: result.text && secrets.mask(result.text),
    attachments,
  }
}

/** What the model reads of a value. */
export function textOf({ operation, config, secrets }: Tool, args: unknown, value: unknown): string {
  try {
    const text = operation.render ? secrets.mask(operation.render(value, args, config)) : renderValue(value)
    return operation.textLimit ? cut(text, operation.textLimit(config)) : text
  } catch (error) {
    reportFailure(error, secrets)
    throw secrets.maskError(error)
  }
}

/** Asks the user, at most once, if the tool or its effect calls for that. Returns the call as it may then run. */
async function approved(tool: Tool, args: unknown, call: Call<object>): Promise<Call<object>> {
  const askBefore = Reflect.get(tool.config, tool.askBeforeKey ?? 'askBefore') as AskBefore | undefined
  const ownReason = tool.operation.approvalReason?.(args, call)
  const effect = tool.operation.effectOf?.(args, call) ?? tool.effect
  const effectReason = effect && effectQuestion(effect, call.permission.mode, askBefore)
  if (ownReason === undefined && effectReason === undefined && !tool.needsApproval) return call

  const request = ownReason ?? `Run ${tool.name} with ${JSON.stringify(args)}`
  await call.approve(effectReason ? `${effectReason} ${request}` : request)
  if (effectReason === undefined || call.permission.mode !== 'read-only') return call
  // Left read-only, the sandbox would refuse the very write that the user has just allowed.
  const permission: Permission = { ...call.permission, mode: 'workspace-write' }
  return { ...call, permission, confine: (argv, under = permission) => call.confine(argv, under) }
}
