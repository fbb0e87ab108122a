import { type Charset, decodeText, faultNote } from '../core/decode.ts'
import { type Call, type Operation, ToolError, bothEnds, runProcess, scrubbedEnvironment } from '../core/index.ts'
import { findProgram } from '../core/program.ts'
import { type Reading, type ReadingSpec, fill, needsWholeOutput, readOutput, valuesOf } from '../recipe/index.ts'
import { type RunList, argumentsOf } from './argv.ts'

export interface CommandRecipe {
  readonly run: RunList
  readonly fixedChoices: readonly string[]
  readonly stdin?: string
  readonly env: Readonly<Record<string, string>>
  readonly exitCodes: readonly number[]
  readonly stdout: ReadingSpec
  readonly timeoutMs: number
  /** The setting that names the encoding, if the author's own config has taken the name `outputEncoding`. */
  readonly encodingKey?: string
}

type CommandResult = Reading & { exitCode: number; stderr?: string; note?: string }

interface CommandConfig {
  readonly program: string
}

const MAX_STDERR_LENGTH = 4000
const ENCODING_REMEDY = "The user can set outputEncoding in the plugin's config, to gbk or latin1 for instance."

/** A tool that runs one program, with no shell, where and as the host's bash would. */
export function commandTool(recipe: CommandRecipe): Operation<object, CommandConfig, CommandResult> {
  return {
    takesExactNumbers: true,
    deadlineMs: () => recipe.timeoutMs,
    run: (args, call) => runCommand(recipe, args, call),
    render: ({ text, exitCode, stderr, note }) =>
      [
        text.replace(/\r?\n$/, '') || (!note && '(no output)'),
        note,
        stderr && `[stderr] ${stderr}`,
        exitCode !== 0 && `[exit code ${exitCode}]`,
      ]
        .filter(Boolean)
        .join('\n'),
  }
}

async function runCommand(recipe: CommandRecipe, args: object, call: Call<CommandConfig>): Promise<CommandResult> {
  call.requireLocal()
  const { config, workspace, signal } = call
  const charset = await charsetIn(config, recipe.encodingKey)
  const [name] = recipe.run
  const { maxBytes, maxTextLength } = recipe.stdout
  const values = valuesOf(args, config)
  const argv = [programFile(config.program, workspace), ...argumentsOf(recipe.run, values, recipe.fixedChoices)]
  const env = Object.entries(recipe.env).map(([variable, template]) => [variable, fill(template, values)])
  const needsAll = needsWholeOutput(recipe.stdout)
  // No character takes more than three bytes per UTF-16 unit.
  const keptBytes = needsAll ? maxBytes : Math.min(maxBytes, maxTextLength * 3 + 3)

  const { exitCode, bytes, stdoutBytes } = await runProcess({
    argv: await call.confine(argv),
    cwd: workspace,
    env: { ...scrubbedEnvironment(), ...Object.fromEntries(env.filter(([, value]) => value !== undefined)) },
    stdin: recipe.stdin === undefined ? undefined : fill(recipe.stdin, values),
    maxBytes: keptBytes,
    signal,
  })
  const isCut = stdoutBytes > keptBytes
  const stdout = decodeText(bytes.stdout, { charset, isCut })
  const stderr = decodeText(bytes.stderr, { charset, isCut: bytes.stderr.length === keptBytes })
  const note = faultNote(stdout.fault ? stdout : stderr, `What ${name} printed`, ENCODING_REMEDY)
  // Masked before they are cut, or the start of a secret could be left.
  const [printed, complaints] = [call.secrets.mask(stdout.text), excerpt(call.secrets.mask(stderr.text))]
  if (exitCode === null || !recipe.exitCodes.includes(exitCode)) {
    const ending = exitCode === null ? 'was ended by a signal' : `failed with exit code ${exitCode}`
    const said = [complaints, excerpt(printed), note].filter(Boolean).join('\n')
    throw new ToolError(
      'COMMAND_FAILED',
      said ? `${name} ${ending}:\n${said}` : `${name} ${ending}, and printed nothing.`,
    )
  }
  if (isCut && needsAll) {
    throw new ToolError(
      'OUTPUT_TOO_LARGE',
      `${name} printed ${stdoutBytes} bytes, over the limit of ${maxBytes} (maxBytes).`,
      'Ask for less at once.',
    )
  }
  const reading = await readOutput(printed, isCut, recipe.stdout, signal)
  return { exitCode, ...reading, stderr: complaints || undefined, note }
}

async function charsetIn(config: CommandConfig, key: string = 'outputEncoding'): Promise<Charset> {
  const { charsetNamed } = await import('../core/charsets.ts')
  const outputEncoding = String(Reflect.get(config, key))
  const charset = charsetNamed(outputEncoding)
  if (charset) return charset
  const problem = `${key} in the plugin's config is ${JSON.stringify(outputEncoding)}, which is no known encoding.`
  throw new ToolError('INVALID_CONFIG', problem, 'Ask the user to set one such as utf-8, gbk or latin1.')
}

/** Looked up first, because inside the sandbox a missing program is only an exit code of its launcher. */
function programFile(program: string, workspace: string): string {
  const found = findProgram(program, workspace)
  if (found) return found
  const remedy = "Ask the user to install it, or to set `program` in the plugin's config."
  throw new ToolError('PROGRAM_NOT_FOUND', `The program ${program} was not found, or may not be run.`, remedy)
}

function excerpt(output: string): string {
  return bothEnds(output.trim(), MAX_STDERR_LENGTH)
}
