// Turns the kit's tools into dsh's definitions, and dsh's calls into `invoke`.
import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { ToolCallView, ToolDefinition, ToolResultView } from '@deepseek-ai/dsh-tools'
import type { Caller } from '../core/call.ts'
import { fits } from '../core/check.ts'
import { withDefaults } from '../core/defaults.ts'
import { type Invoked, invoke, textOf } from '../core/invoke.ts'
import { type AnyToolSpec, type Tool, type Toolset, prepareTool } from '../core/tool.ts'
import { attach } from './attachments.ts'
import { type HostCall, projectOf, workspaceOf } from './call.ts'
import { currentConfig } from './config.ts'
import { readCredential } from './credentials.ts'
import { findFile } from './file.ts'
import { type LoadedPlugin, pluginOf } from './loaded-plugin.ts'
import { askApproval, confinerOf, inSandbox, requireLocal, sessionPermission } from './permission.ts'
import { keepingCode, offerTool } from './registration.ts'
import { rethrowWithUpgradeRemedy } from './upgrade.ts'
import { recordWrittenArguments, writtenArguments } from './written-arguments.ts'

/** Offers a plugin's tools for as long as it is loaded. */
export function registerTools<Config extends object>(ctx: Context, given: Config, tools: Toolset<Config>): void {
  const config = currentConfig(given)
  recordWrittenArguments(ctx)
  for (const tool of tools) {
    const { whileLoaded } = tool.operation
    offerTool(ctx, definitionOf(ctx, config, tool))
    if (whileLoaded) ctx.effect(() => whileLoaded(config, confinerOf(ctx)))
  }
}

export function definitionOf<Config extends object>(
  ctx: Context,
  config: Config,
  spec: AnyToolSpec<Config>,
): ToolDefinition {
  const plugin = pluginOf(ctx)
  const tool = prepareTool(spec, config, plugin.secrets)
  const { presentationMeta } = tool.operation
  const completed = (args: unknown): unknown => withDefaults(tool.checkedSchema, args)
  // dsh takes a value from `execute`, and then asks for its text with nothing but the same arguments to go by.
  const withText = new WeakMap<object, Invoked>()

  function render(args: unknown, value: unknown): ContentBlock[] {
    const known = withText.get(args as object)
    // Another plugin may have replaced the value, to redact it for instance.
    const { text = textOf(tool, completed(args), value), attachments = [] }: Partial<Invoked> =
      known && isDeepStrictEqual(known.value, value) ? known : {}
    const images = attachments.flatMap(({ image }) =>
      image ? [{ type: 'image', attachment: image } as ContentBlock] : [],
    )
    return [{ type: 'text', text: [text, ...attachments.map(({ note }) => note)].join('\n') }, ...images]
  }

  return {
    name: tool.name,
    description: tool.description,
    parameters: tool.shownSchema as ToolDefinition['parameters'],
    ...(tool.deferLoading && { deferLoading: true }),
    output: {
      schema: tool.outputSchema as ToolDefinition['output']['schema'],
      render,
      ...(presentationMeta && { presentationMeta: (args, value) => presentationMeta(value, completed(args)) }),
    },
    async execute(args, exec) {
      const invoked = await keepingCode(() =>
        plugin.using(invoke(tool, args, callerOf({ ctx, exec }, plugin))).catch(rethrowWithUpgradeRemedy),
      )
      if (invoked.attachments) withText.set(args as object, invoked)
      return invoked.value
    },
    ...hooksOf(tool),
  }
}

/** dsh calls these with arguments that nobody has checked. */
function hooksOf(tool: Tool): Pick<ToolDefinition, 'isConcurrencySafe' | 'presentCall' | 'presentResult'> {
  const { operation, concurrencySafe = false } = tool
  const { isConcurrencySafe, presentCall, presentResult } = operation
  const ifValid = <Answer>(args: unknown, hook: (args: unknown) => Answer): Answer | undefined =>
    fits(tool.checkedSchema, args) ? hook(withDefaults(tool.checkedSchema, args)) : undefined
  return {
    isConcurrencySafe: (args) => (isConcurrencySafe ? (ifValid(args, isConcurrencySafe) ?? false) : concurrencySafe),
    ...(presentCall && { presentCall: (args) => ifValid(args, presentCall) as ToolCallView | undefined }),
    ...(presentResult && {
      presentResult: (args, result) =>
        ifValid(args, (valid) => presentResult(valid, result)) as ToolResultView | undefined,
    }),
  }
}

function callerOf(call: HostCall, plugin: LoadedPlugin): Caller {
  const { ctx, exec } = call
  const project = projectOf(exec.agent)
  return {
    extras: call,
    signal: exec.signal,
    project,
    isFromCode: exec.parent !== undefined,
    writtenArguments: () => writtenArguments(exec),
    workspace: () => workspaceOf(call),
    permission: () => sessionPermission(call),
    confine: (argv, permission) => inSandbox(call, argv, permission),
    ask: (reason) => askApproval(call, reason),
    credential: (name) => readCredential(ctx, name),
    file: (path, workspace, signal) => findFile(ctx, path, workspace, signal),
    requireLocal: () => requireLocal(ctx, project),
    state: (signal) => plugin.state(signal),
    store: (workspace) => plugin.data.storeFor(project ?? workspace),
    attach: (name, bytes) => attach(call, plugin.data, name, bytes),
  }
}
