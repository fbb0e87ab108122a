import { type ChildProcess, spawn } from 'node:child_process'
import type { Readable } from 'node:stream'
import { ToolError } from './errors.ts'
import { nodeChildEnvironment } from './node-child.ts'
import { signalTree } from './process-tree.ts'
import { processWide } from './process-wide.ts'
import { commandLineTooLong, startableArgv } from './program.ts'

export interface ProcessRequest {
  /** Program and arguments. No shell reads them. Pass them through `confine` first. */
  readonly argv: readonly string[]
  readonly cwd: string
  readonly env: NodeJS.ProcessEnv
  /** Ends the process and everything that it started. */
  readonly signal: AbortSignal
  readonly stdin?: string | Uint8Array
  /** How much of the start of each stream is kept. The default is 1 MiB. */
  readonly maxBytes?: number
  /** Receives standard output as it arrives, in place of keeping it. */
  readonly onStdout?: (chunk: Buffer) => void
}

export interface ProcessResult {
  /** Null when a signal ended the process. */
  readonly exitCode: number | null
  readonly stdout: string
  readonly stderr: string
  /** The same as bytes, for output that may not be UTF-8. */
  readonly bytes: { readonly stdout: Buffer; readonly stderr: Buffer }
  /** All that was written, kept or not. */
  readonly stdoutBytes: number
}

/** Time to remove lock files after SIGTERM, and for pipes to drain after exit. */
const GRACE_MS = 500

/** The inherited environment without what the host keeps from its own bash. */
export function scrubbedEnvironment(): NodeJS.ProcessEnv {
  // GIT_CONFIG_KEY_0 only looks like a secret, and git refuses to start when GIT_CONFIG_COUNT stays without it.
  const isKept = (name: string): boolean =>
    !/KEY|PASSWORD|SECRET|TOKEN|^DSH_/i.test(name) || /^GIT_CONFIG_KEY_\d+$/.test(name)
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isKept(name)))
}

/** Runs a program to its end. Rejects with the signal's reason after an abort, once the process tree is gone. */
export async function runProcess(request: ProcessRequest): Promise<ProcessResult> {
  const { signal, stdin, maxBytes = 1 << 20, onStdout } = request
  signal.throwIfAborted()
  const child = start(request)
  // A program may exit without reading its input.
  child.stdin?.on('error', () => {}).end(stdin)

  let failure: { reason: unknown } | undefined
  let killTimer: NodeJS.Timeout | undefined
  const stop = (reason: unknown): void => {
    failure ??= { reason }
    signalTree(child, 'SIGTERM')
    killTimer ??= setTimeout(signalTree, GRACE_MS, child, 'SIGKILL')
  }
  const onAbort = (): void => stop(signal.reason)
  const stdout = collect(child.stdout, onStdout ? 0 : maxBytes)
  const stderr = collect(child.stderr, maxBytes)
  child.stdout?.on('data', (chunk: Buffer) => {
    try {
      if (!failure) onStdout?.(chunk)
    } catch (error) {
      stop(error)
    }
  })

  signal.addEventListener('abort', onAbort)
  runningChildren().add(child)
  try {
    const exitCode = await exitOf(child, request)
    if (failure) throw failure.reason
    const bytes = { stdout: stdout.kept(), stderr: stderr.kept() }
    return {
      exitCode,
      stdout: bytes.stdout.toString(),
      stderr: bytes.stderr.toString(),
      bytes,
      stdoutBytes: stdout.bytes(),
    }
  } finally {
    if (failure) signalTree(child, 'SIGKILL')
    clearTimeout(killTimer)
    signal.removeEventListener('abort', onAbort)
    runningChildren().delete(child)
  }
}

function start(request: ProcessRequest): ChildProcess {
  const { argv, cwd, env, stdin } = request
  const [program = '', ...args] = startableArgv(argv, cwd, env)
  try {
    return spawn(program, args, {
      cwd,
      // Batch files start this way, and on Windows so does the host's sandbox.
      env: program === process.execPath ? nodeChildEnvironment(env) : env,
      // Its own session: the group can be ended as one, and there is no terminal to prompt on.
      detached: process.platform !== 'win32',
      windowsHide: true,
      stdio: [stdin === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    })
  } catch (cause) {
    throw (cause as NodeJS.ErrnoException).syscall ? startFailure(request, cause as Error) : cause
  }
}

function startFailure({ argv, cwd }: ProcessRequest, cause: NodeJS.ErrnoException): ToolError {
  if (cause.code === 'E2BIG' || cause.code === 'ENAMETOOLONG') return commandLineTooLong(argv)
  const problem = `Could not start ${argv[0]} in ${cwd} (${cause.code}).`
  return new ToolError('PROGRAM_NOT_FOUND', problem, 'Check that it is installed and that the folder exists.', {
    cause,
  })
}

function exitOf(child: ChildProcess, request: ProcessRequest): Promise<number | null> {
  return new Promise((resolve, reject) => {
    let drainTimer: NodeJS.Timeout | undefined
    child.on('error', (cause) => reject(startFailure(request, cause)))
    // A daemon left behind holds the pipes open. Closing them after one more poll loses nothing already written.
    child.on('exit', () => {
      drainTimer = setTimeout(setImmediate, GRACE_MS, () => child.stdio.forEach((pipe) => pipe?.destroy()))
    })
    child.on('close', (exitCode) => {
      clearTimeout(drainTimer)
      resolve(exitCode)
    })
  })
}

function collect(stream: Readable | null, maxBytes: number): { kept(): Buffer; bytes(): number } {
  const kept: Buffer[] = []
  let bytes = 0
  stream?.on('data', (chunk: Buffer) => {
    if (bytes < maxBytes) kept.push(chunk.subarray(0, maxBytes - bytes))
    bytes += chunk.length
  })
  return { kept: () => Buffer.concat(kept), bytes: () => bytes }
}

/** Detached children would otherwise outlive dsh. */
function runningChildren(): Set<ChildProcess> {
  return processWide('children@1', () => {
    const children = new Set<ChildProcess>()
    process.on('exit', () => children.forEach((child) => signalTree(child, 'SIGTERM')))
    return children
  })
}
