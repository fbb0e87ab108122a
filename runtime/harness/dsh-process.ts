// Starts a dsh: one that runs until it is stopped, or one command.
import type { ChildProcess } from 'node:child_process'
import { createInterface } from 'node:readline'
import { x } from 'tinyexec'
import { signalTree } from '../core/process-tree.ts'
import type { DshProgram } from './dsh-program.ts'

/** A dsh whose plugin is in an endless loop never handles SIGTERM. */
const STOP_MS = 2000

/** Rows with which the headless profile boots, and asks no model. */
export const WITHOUT_TASK: readonly object[] = ['headless-startup', 'headless-runner'].map((id) => ({
  id,
  disabled: true,
}))

/** With these, `dsh web` takes a free loopback port. */
export const ON_FREE_PORT: readonly string[] = ['--host', '127.0.0.1', '--port', '0']

export interface RunningDsh extends AsyncDisposable {
  readonly process: ChildProcess
  /** Resolves with the exit code, or null if there is none. */
  readonly ended: Promise<number | null>
}

interface LaunchOptions {
  readonly cwd: string
  readonly env: NodeJS.ProcessEnv
  readonly onLine: (line: string) => void
}

export function launchDsh(
  [file, ...leading]: DshProgram,
  args: readonly string[],
  { cwd, env, onLine }: LaunchOptions,
): RunningDsh {
  // In a process group of its own, so that stopping a launcher script stops the dsh behind it.
  const detached = process.platform !== 'win32'
  const started = x(file, [...leading, ...args], {
    nodePath: false,
    nodeOptions: { cwd, env, stdio: ['ignore', 'pipe', 'pipe'], detached },
  })
  const child = started.process as ChildProcess
  readLines(child, onLine)
  const ended = new Promise<number | null>((end) =>
    child.on('close', end).on('error', ({ message }) => onLine(message)),
  )
  async function stop(): Promise<void> {
    signalTree(child, 'SIGTERM')
    const timer = setTimeout(() => signalTree(child, 'SIGKILL'), STOP_MS)
    await ended
    clearTimeout(timer)
  }
  return { process: child, ended, [Symbol.asyncDispose]: stop }
}

/** Runs `dsh <args>` to its end. A failure rejects with all that it printed. */
export async function execDsh(
  [file, ...leading]: DshProgram,
  args: readonly string[],
  { cwd, env }: Pick<LaunchOptions, 'cwd' | 'env'>,
): Promise<{ stdout: string; stderr: string }> {
  const { exitCode, stdout, stderr } = await x(file, [...leading, ...args], {
    nodePath: false,
    nodeOptions: { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] },
  })
  if (exitCode !== 0) throw new Error(`dsh ${args.join(' ')} failed:\n${stdout}${stderr}`)
  return { stdout, stderr }
}

function readLines({ stdout, stderr }: ChildProcess, onLine: (line: string) => void): void {
  for (const stream of [stdout, stderr]) if (stream) createInterface(stream).on('line', onLine)
}
