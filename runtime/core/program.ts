// Finds the file that a program's name stands for, and says how to start it.
import { delimiter, isAbsolute, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import which from 'which'
import { ToolError } from './errors.ts'

const IS_WINDOWS = process.platform === 'win32'
const HAS_FOLDER = IS_WINDOWS ? /[/\\]/ : /\//
const BATCH_FILE = /\.(bat|cmd)$/i
const MAX_WINDOWS_LINE = 32_767
const MAX_BATCH_LINE = 8191

/**
 * The executable file for a name on PATH, or for a path from `cwd`. A bare name never means a file in the working
 * folder, which a cloned repository could supply: Windows would look there first, as a relative PATH entry does.
 */
export function findProgram(program: string, cwd: string, env: NodeJS.ProcessEnv = process.env): string | undefined {
  const candidates = HAS_FOLDER.test(program)
    ? [resolve(cwd, program)]
    : searchPath(env).map((folder) => join(folder, program))
  for (const candidate of candidates) {
    const file = which.sync(candidate, { nothrow: true })
    if (file) return file
  }
  return undefined
}

/**
 * The same command, in a form that any launcher starts alike, a sandbox's included: the program is a file that
 * exists and needs no shell. Without `cwd`, a relative path is left for whoever starts it.
 */
export function startableArgv(argv: readonly string[], cwd?: string, env?: NodeJS.ProcessEnv): string[] {
  const [program = '', ...args] = argv
  const isLeft = cwd === undefined && HAS_FOLDER.test(program) && !isAbsolute(program)
  const file = isLeft ? program : findProgram(program, cwd ?? '', env)
  if (file === undefined) {
    const remedy = "Ask the user to install it, or to give its full path in the plugin's config."
    throw new ToolError('PROGRAM_NOT_FOUND', `The program ${program} was not found, or may not be run.`, remedy)
  }
  return IS_WINDOWS ? windowsArgv(file, args) : [file, ...args]
}

function windowsArgv(file: string, args: readonly string[]): string[] {
  const isBatchFile = BATCH_FILE.test(file)
  const limit = isBatchFile ? MAX_BATCH_LINE : MAX_WINDOWS_LINE
  if ([file, ...args].join(' ').length > limit) throw commandLineTooLong([file, ...args])
  if (!isBatchFile) return [file, ...args]
  if (args.some((arg) => /[\r\n]/.test(arg))) {
    const problem = `${file} is a batch file, and Windows cannot pass it an argument that has a line break.`
    throw new ToolError('INVALID_ARGS', problem, 'Keep each argument on one line.')
  }
  // Through a Node script, because a sandbox's launcher would undo the quoting that cmd.exe needs.
  return [process.execPath, fileURLToPath(new URL('./batch-launcher.ts', import.meta.url)), file, ...args]
}

export function commandLineTooLong(argv: readonly string[]): ToolError {
  const problem = `The arguments, ${argv.join(' ').length} characters in all, are too long for a command line here.`
  return new ToolError('INVALID_ARGS', problem, 'Pass fewer or shorter ones.')
}

function searchPath(env: NodeJS.ProcessEnv): string[] {
  // A copy of the environment keeps Windows' own spelling, which is usually `Path`.
  const name = IS_WINDOWS ? Object.keys(env).findLast((key) => key.toUpperCase() === 'PATH') : 'PATH'
  const folders = (env[name ?? 'PATH'] ?? process.env.PATH ?? '').split(delimiter)
  return folders.map((folder) => folder.replace(/^"(.*)"$/, '$1')).filter((folder) => isAbsolute(folder))
}
