import { messageOf } from '../core/errors.ts'
import type { PermissionMode } from '../core/permission.ts'
import type { Json } from '../core/schema.ts'
import { tooMuchCode } from './budgets.ts'
import type { SandboxConfig } from './config.ts'
import type { Scope } from './declarations.ts'
import type { KeyGrant } from './key-grant.ts'
import { withRunner } from './pool.ts'
import type { BodyError, Job, LogLine } from './protocol.ts'
import { Services } from './services.ts'

export interface BodyRun {
  /** The tool's name, which the body sees as `env.tool`. */
  readonly name: string
  readonly code: string
  readonly scope: Scope
  /** Already checked against the tool's parameters. */
  readonly args: object
  readonly config: SandboxConfig
  /** The root of `fs`. Without one, `fs` fails with "no workspace root". */
  readonly workspace?: string
  /** `read-only` refuses `fs.writeFile`. The default is `workspace-write`, and no mode opens more than that. */
  readonly mode?: PermissionMode
  readonly signal?: AbortSignal
  /** The API keys that the user has granted to this tool. */
  readonly keys?: KeyGrant
  /** Finds a key's value. It is asked only for the names in `keys`. */
  readonly credential?: (name: string) => Promise<string | undefined>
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
    const codeBytes = Buffer.byteLength(run.code)
    if (codeBytes > config.maxCodeBytes) return failed(tooMuchCode(codeBytes, config.maxCodeBytes))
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

function jobOf({ name, code, scope, args, config }: BodyRun): Job {
  const longStrings = Object.entries(args).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string' && entry[1].length > LONG_STRING,
  )
  const placeholders = Object.fromEntries(longStrings.map(([key]) => [key, '']))
  return {
    type: 'run',
    code,
    args: JSON.stringify({ ...args, ...placeholders }),
    longStrings,
    env: { tool: name, scope },
    timeoutMs: config.timeoutMs,
    maxResultChars: config.maxResultChars,
  }
}
