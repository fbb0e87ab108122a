import { type JsonSchemaNode, validateJsonSchemaValue } from '@deepseek-ai/dsh-tools'
import { messageOf } from '../core/errors.ts'
import { type Json, isRecord } from '../core/schema.ts'
import type { PermissionMode } from '../host/permission.ts'
import { tooMuchCode } from './budgets.ts'
import type { SandboxConfig } from './config.ts'
import type { Scope } from './declarations.ts'
import { withRunner } from './pool.ts'
import type { BodyError, Job, LogLine } from './protocol.ts'
import { Services } from './services.ts'

export interface BodyRun {
  /** The tool's name, which the body sees as `env.tool`. */
  readonly name: string
  readonly code: string
  readonly scope: Scope
  readonly args: unknown
  /** The JSON Schema that `args` must match. Without one, any object will do. */
  readonly parameters?: object
  readonly config: SandboxConfig
  /** The root of `fs`. Without one, `fs` fails with "no workspace root". */
  readonly workspace?: string
  /** `read-only` refuses `fs.writeFile`. The default is `workspace-write`, and no mode opens more than that. */
  readonly mode?: PermissionMode
  readonly signal?: AbortSignal
  /** Awaited before each `fs.readFile`, `fs.writeFile` and `fs.list`. What it throws, the body gets. */
  readonly beforeFileAccess?: (service: string, path: string) => Promise<void>
}

export type BodyOutcome = (
  | { readonly ok: true; readonly value: Json }
  | { readonly ok: false; readonly error: BodyError }
) & {
  readonly logs: readonly LogLine[]
  /** The time that the body ran, without any wait for a free process. */
  readonly durationMs: number
}

/** Above this length, escaping a string as JSON and parsing it again costs more than sending it apart. */
const LONG_STRING = 4096

/** Runs a body in a fresh engine. Every failure, a cancelled call included, is an outcome: this does not reject. */
export async function runBody(run: BodyRun): Promise<BodyOutcome> {
  const { config, signal } = run
  let started: number | undefined
  const elapsed = (): number => (started === undefined ? 0 : performance.now() - started)
  const failed = (error: BodyError, logs: readonly LogLine[] = []): BodyOutcome => {
    return { ok: false, error, logs, durationMs: elapsed() }
  }

  const services = new Services(run)
  try {
    const refusal = refusalOf(run)
    if (refusal) return failed(refusal)
    const { ending, logs } = await withRunner(config.memoryLimitMb, signal, (runner) => {
      started = performance.now()
      return runner.run(jobOf(run), services, signal)
    })
    if ('error' in ending) return failed(ending.error, logs)
    const value = ending.isJson ? (JSON.parse(ending.text) as Json) : ending.text
    return { ok: true, value, logs, durationMs: elapsed() }
  } catch (error) {
    if (signal?.aborted) return failed({ code: 'ABORTED', message: 'The call was cancelled.' })
    return failed({ code: 'SANDBOX_FAILED', message: messageOf(error) })
  } finally {
    await services.close()
  }
}

function refusalOf({ code, args, parameters = { type: 'object' }, config }: BodyRun): BodyError | undefined {
  const bytes = Buffer.byteLength(code)
  if (bytes > config.maxCodeBytes) return tooMuchCode(bytes, config.maxCodeBytes)
  const problems = isRecord(args)
    ? validateJsonSchemaValue(parameters as JsonSchemaNode, args, '')
    : ['the arguments must be a JSON object']
  if (problems.length === 0) return undefined
  const more = problems.length > 20 ? `; and ${problems.length - 20} more` : ''
  return { code: 'INVALID_ARGS', message: `invalid arguments: ${problems.slice(0, 20).join('; ')}${more}` }
}

function jobOf({ name, code, scope, args, config }: BodyRun): Job {
  const longStrings = Object.entries(args as object).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string' && entry[1].length > LONG_STRING,
  )
  const placeholders = Object.fromEntries(longStrings.map(([key]) => [key, '']))
  return {
    type: 'run',
    code,
    args: JSON.stringify({ ...(args as object), ...placeholders }),
    longStrings,
    env: { tool: name, scope },
    timeoutMs: config.timeoutMs,
    maxResultChars: config.maxResultChars,
  }
}
