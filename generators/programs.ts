import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { x } from 'tinyexec'
import { readJson } from './files.ts'
import { KitError } from './kit-error.ts'

interface RunOptions {
  /** What to tell the user when it fails. */
  readonly remedy?: string
  readonly env?: NodeJS.ProcessEnv
}

/** Runs a program quietly and returns its output. A failure shows all that it printed. */
export async function run(
  program: string,
  args: readonly string[],
  cwd: string,
  { remedy = '', env }: RunOptions = {},
): Promise<string> {
  const running = x(program, [...args], { nodeOptions: { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] } })
  const { exitCode, stdout, stderr } = await Promise.resolve(running).catch((cause: Error) => {
    throw new KitError(
      `Could not start ${program} (${cause.message}). Install it, or run this through node scripts/kit.mjs. ${remedy}`.trim(),
    )
  })
  if (exitCode !== 0) throw new KitError(`${stdout}${stderr}\n${[program, ...args].join(' ')} failed. ${remedy}`.trim())
  return stdout
}

/** The script behind a package's command, as the workspace installed it. Starting it with Node spares pnpm's start-up. */
export function binOf(root: string, name: string, command: string = name): string {
  const manifest = createRequire(join(root, '/')).resolve(`${name}/package.json`)
  const { bin = {} } = readJson<{ bin?: string | Record<string, string> }>(manifest) ?? {}
  return join(dirname(manifest), typeof bin === 'string' ? bin : (bin[command] ?? ''))
}

/** Runs a Node script on the user's terminal, and returns its exit code. */
export async function runVisibly(
  script: string,
  args: readonly string[],
  cwd: string,
  env: NodeJS.ProcessEnv = {},
): Promise<number> {
  const { exitCode } = await x(process.execPath, [script, ...args], { nodeOptions: { cwd, stdio: 'inherit', env } })
  return exitCode ?? 1
}
