import { ToolError, messageOf } from '../core/errors.ts'
import { loadedAtFirstCall } from '../core/first-call.ts'
import { parseJsonText } from '../core/parse-json.ts'
import type { Confine, PermissionMode } from '../core/permission.ts'
import type { Json } from '../core/schema.ts'
import { memoryBytes, outOfMemory, tooMuchCode } from './budgets.ts'
import type { SandboxConfig } from './config.ts'
import type { Scope } from './declarations.ts'
import type { KeyGrant } from './key-grant.ts'
import type { Keys } from './keys.ts'
import { planLaunch, withRunner } from './pool.ts'
import type { BodyError, Job, LogLine } from './protocol.ts'
import type { Runner } from './runner.ts'
import type { Services } from './services.ts'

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
  /** `read-only` refuses every change of a file. The default is `workspace-write`, and no mode opens more than that. */
  readonly mode?: PermissionMode
  readonly signal?: AbortSignal
  /** dsh's sandbox, to put around the child. */
  readonly confine?: Confine
  /** The API keys that the user has granted to this tool. */
  readonly keys?: KeyGrant
  /** Finds a key's value. It is asked only for the names in `keys`. */
  readonly credential?: (name: string) => Promise<string | undefined>
  /** Awaited for each path that `fs` is about to use (see file-services.ts). What it throws, the body gets. */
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

const keysOf = loadedAtFirstCall(async () => {
  const { Keys } = await import('./keys.ts')
  return (run: BodyRun) => Keys.of(run)
})
const servicesOf = loadedAtFirstCall(async () => {
  const { Services } = await import('./services.ts')
  return (run: BodyRun, keys: Keys) => new Services(run, keys)
})

/** Runs a body in a fresh context. Every failure, a cancelled call included, is an outcome: this does not reject. */
export async function runBody(run: BodyRun): Promise<BodyOutcome> {
  const { config, signal } = run
  let started: number | undefined
  const elapsed = (): number => (started === undefined ? 0 : performance.now() - started)
  const failed = (error: BodyError, logs: readonly LogLine[] = []): BodyOutcome => {
    return { ok: false, error, logs, durationMs: elapsed() }
  }

  let services: Services | undefined
  try {
    const keys = await keysOf(run)
    const job = jobOf(run, keys)
    const excess = excessOf(job, config)
    if (excess) return failed(excess)
    const served = await servicesOf(run, keys)
    services = served
    const answer = await inChild(run, (runner) => {
      started = performance.now()
      return runner.run(job, served, signal)
    })
    const { ending } = answer
    const { secrets } = keys
    const logs = answer.logs.map(({ level, text }) => ({ level, text: secrets.mask(text) }))
    if ('error' in ending) return failed({ ...ending.error, message: secrets.mask(ending.error.message) }, logs)
    const value = secrets.maskValue(ending.isJson ? parseJsonText(ending.text) : ending.text)
    return { ok: true, value, logs, durationMs: elapsed() }
  } catch (error) {
    if (signal?.aborted) return failed({ code: 'ABORTED', message: 'The call was cancelled.' })
    return failed({ code: 'SANDBOX_FAILED', message: messageOf(error) })
  } finally {
    await services?.close()
  }
}

async function inChild<Result>(run: BodyRun, work: (runner: Runner) => Promise<Result>): Promise<Result> {
  const { memoryLimitMb } = run.config
  const launch = await planLaunch(memoryLimitMb, run.confine)
  try {
    return await withRunner(launch, run.signal, work)
  } catch (error) {
    // Full access is what users choose where dsh's sandbox does not work, and their bash runs without it too.
    const didNotStart = error instanceof ToolError && error.code === 'SANDBOX_UNAVAILABLE'
    if (!didNotStart || !launch.isConfined || run.mode !== 'danger-full-access') throw error
    return withRunner(await planLaunch(memoryLimitMb, undefined), run.signal, work)
  }
}

function excessOf({ code, args, longStrings }: Job, config: SandboxConfig): BodyError | undefined {
  const codeBytes = Buffer.byteLength(code)
  if (codeBytes > config.maxCodeBytes) return tooMuchCode(codeBytes, config.maxCodeBytes)
  const argumentChars = longStrings.reduce((sum, [, text]) => sum + text.length, args.length)
  return argumentChars > memoryBytes(config.memoryLimitMb) ? outOfMemory(config.memoryLimitMb) : undefined
}

function jobOf({ name, code, scope, args, config, workspace = '' }: BodyRun, keys: Keys): Job {
  const longStrings = Object.entries(args).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string' && entry[1].length > LONG_STRING,
  )
  const emptied = Object.fromEntries(longStrings.map(([key]) => [key, '']))
  return {
    type: 'run',
    code,
    args: JSON.stringify({ ...args, ...emptied }),
    longStrings,
    env: { ...keys.placeholders(), tool: name, scope },
    folder: scope === 'workspace' ? workspace : '',
    timeoutMs: config.timeoutMs,
    memoryLimitMb: config.memoryLimitMb,
    maxResultChars: config.maxResultChars,
  }
}
