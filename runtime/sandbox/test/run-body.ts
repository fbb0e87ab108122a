import { type Context, registerTools } from '../../host/index.ts'
import type { Plugin } from '../../testing/index.ts'
import {
  type BodyOutcome,
  type BodyRun,
  SANDBOX_DEFAULTS,
  type SandboxConfig,
  runBody,
  type Scope,
  sandboxOperation,
} from '../index.ts'

type Options = Partial<Omit<BodyRun, 'config'>> & { readonly config?: Partial<SandboxConfig> }

export function run(code: string, { config, ...options }: Options = {}): Promise<BodyOutcome> {
  return runBody({
    name: 'probe',
    code,
    scope: 'global',
    args: {},
    config: { ...SANDBOX_DEFAULTS, ...config },
    ...options,
  })
}

/** The body's value. A failure rejects with its message. */
export async function valueOf(code: string, options?: Options): Promise<unknown> {
  const outcome = await run(code, options)
  if (!outcome.ok) throw new Error(outcome.error.message)
  return outcome.value
}

export async function inPlainNode(code: string, args: object = {}): Promise<unknown> {
  const AsyncFunction = (async () => {}).constructor as new (...source: string[]) => (args: object) => Promise<unknown>
  return JSON.parse(JSON.stringify(await new AsyncFunction('args', code)(args)))
}

/** A plugin whose one tool, `t`, runs this body. */
export function pluginWith(code: string, scope: Scope, inputSchema: object = { type: 'object' }): Plugin {
  const tool = { name: 't', description: 'd', inputSchema, operation: sandboxOperation(code, scope) }
  return { inject: ['tools'], apply: (ctx: Context) => registerTools(ctx, SANDBOX_DEFAULTS, [tool]) }
}
