import type { Context } from '@deepseek-ai/cordis'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { ToolError } from '../core/errors.ts'
import { type PropertySpecs, isRecord } from '../core/schema.ts'
import { requireApproval } from '../host/approval.ts'
import { workspaceOf } from '../host/call.ts'
import { withDefaults } from '../host/defaults.ts'
import { permissionOf } from '../host/permission.ts'
import type { SandboxConfig } from './config.ts'
import type { Scope } from './declarations.ts'
import { failureText, resultText } from './render.ts'
import { runBody } from './run.ts'

export interface SandboxTool {
  readonly name: string
  readonly description: string
  /** A JSON Schema in the host's subset, with an object at its root. */
  readonly parameters: object
  /** The body of `async (args, env) => { ... }`. */
  readonly code: string
  readonly scope: Scope
  /** The parameters in tool.yml's notation, when their defaults are to be applied. A JSON Schema's are only shown. */
  readonly defaults?: PropertySpecs
  readonly concurrencySafe?: boolean
  readonly needsApproval?: boolean
}

/** The definition to register. Stored and ejected tools both come from here, so they answer alike. */
export function sandboxTool(ctx: Context, tool: SandboxTool, config: SandboxConfig): ToolDefinition {
  const { name, description, parameters, code, scope, defaults, concurrencySafe = false, needsApproval } = tool
  return {
    name,
    description,
    parameters: parameters as ToolDefinition['parameters'],
    output: {
      schema: {},
      render: (_args, value) => [{ type: 'text', text: resultText(value, config.maxResultChars) }],
    },
    isConcurrencySafe: () => concurrencySafe,
    async execute(given, exec) {
      const call = { ctx, exec }
      const args = defaults && isRecord(given) ? withDefaults(defaults, given) : given
      if (needsApproval) await requireApproval(call, `Run ${name} with ${JSON.stringify(args)}`)
      const access = scope === 'workspace' && { workspace: await workspaceOf(call), mode: permissionOf(call).mode }
      const outcome = await runBody({ name, parameters, code, scope, args, config, signal: exec.signal, ...access })
      if (outcome.ok) return outcome.value
      throw new ToolError(outcome.error.code, failureText(outcome.error, outcome.logs, config.maxResultChars))
    },
  }
}
