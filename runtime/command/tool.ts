import { findProgram } from '../core/program.ts'
import { type Operation, type ToolCall, ToolError, confine, runProcess, scrubbedEnvironment } from '../host/index.ts'
import { type Reading, type ReadingSpec, fill, readOutput, valuesOf, runRecipe } from '../recipe/index.ts'
import { type RunList, argumentsOf } from './argv.ts'

export interface CommandRecipe {
  readonly run: RunList
  readonly fixedChoices: readonly string[]
  readonly stdin?: string
  readonly env: Readonly<Record<string, string>>
  readonly exitCodes: readonly number[]
  readonly stdout: ReadingSpec
  readonly timeoutMs: number
}

type CommandResult = Reading & { exitCode: number; stderr?: string }

interface CommandConfig {
  readonly program: string
}

const MAX_STDERR_LENGTH = 4000

/** A tool that runs one program, with no shell, where and as the host's bash would. */
export function commandTool(recipe: CommandRecipe): Operation<object, CommandConfig, CommandResult> {
  return {
    run: (args, call) =>
      runRecipe(recipe.run[0], recipe.timeoutMs, call.signal, (signal) =>
        runCommand(recipe, args, { ...call, signal }),
      ),
    render: ({ text, exitCode, stderr }) =>
      [
        text.replace(/\r?\n$/, '') || '(no output)',
        stderr && `[stderr] ${stderr}`,
        exitCode !== 0 && `[exit code ${exitCode}]`,
      ]
        .filter(Boolean)
        .join('\n'),
  }
}

async function runCommand(recipe: CommandRecipe, args: object, call: ToolCall<CommandConfig>): Promise<CommandResult> {
  const { config, workspace, signal } = call
  const [name] = recipe.run
  const { format, query, maxBytes, maxTextLength } = recipe.stdout
  const values = valuesOf(args, config)
  const argv = [programFile(config.program, workspace), ...argumentsOf(recipe.run, values, recipe.fixedChoices)]
  const env = Object.entries(recipe.env).map(([variable, template]) => [variable, fill(template, values)])
  const needsAll = format === 'json' || query !== undefined
  // No character takes more than three bytes per UTF-16 unit.
  const keptBytes = needsAll ? maxBytes : Math.min(maxBytes, maxTextLength * 3 + 3)

  const { exitCode, stdout, stderr, stdoutBytes } = await runProcess({
    argv: confine(call, argv),
    cwd: workspace,
    env: { ...scrubbedEnvironment(), ...Object.fromEntries(env.filter(([, value]) => value !== undefined)) },
    stdin: recipe.stdin === undefined ? undefined : fill(recipe.stdin, values),
    maxBytes: keptBytes,
    signal,
  })
  if (exitCode === null || !recipe.exitCodes.includes(exitCode)) {
    const ending = exitCode === null ? 'was ended by a signal' : `failed with exit code ${exitCode}`
    const said = [stderr, stdout].map(excerpt).filter(Boolean).join('\n')
    throw new ToolError(
      'COMMAND_FAILED',
      said ? `${name} ${ending}:\n${said}` : `${name} ${ending}, and printed nothing.`,
    )
  }
  const isCut = stdoutBytes > keptBytes
  if (isCut && needsAll) {
    throw new ToolError(
      'OUTPUT_TOO_LARGE',
      `${name} printed ${stdoutBytes} bytes, over the limit of ${maxBytes} (maxBytes).`,
      'Ask for less at once.',
    )
  }
  return { exitCode, ...(await readOutput(stdout, isCut, recipe.stdout, signal)), stderr: excerpt(stderr) || undefined }
}

/** Looked up first, because inside the sandbox a missing program is only an exit code of its launcher. */
function programFile(program: string, workspace: string): string {
  const found = findProgram(program, workspace)
  if (found) return found
  const remedy = "Ask the user to install it, or to set `program` in the plugin's config."
  throw new ToolError('PROGRAM_NOT_FOUND', `The program ${program} was not found, or may not be run.`, remedy)
}

/** The cause of a failure is as often at the end as at the start. */
function excerpt(output: string): string {
  const text = output.trim()
  const half = MAX_STDERR_LENGTH / 2
  return text.length > MAX_STDERR_LENGTH ? `${text.slice(0, half)}\n[…]\n${text.slice(-half)}`.toWellFormed() : text
}
