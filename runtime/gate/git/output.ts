import { SOME_PATH, UNKNOWN } from '../shell/text.ts'

/** The options with which a subcommand prints names of files. */
const PATH_OPTIONS: ReadonlyMap<string, RegExp> = new Map([
  ['status', /^(-[a-z]*[sz]|--short|--porcelain)/],
  ['grep', /^(-[a-z]*l|--files-with)/i],
  ['rev-parse', /^--show-toplevel$/],
])

/** What is known of git's output, should it reach a shell or become arguments. */
export function outputOf(name: string, args: readonly string[]): string | undefined {
  const listsPaths = PATH_OPTIONS.get(name) ?? /^--name-(only|status)$/
  if (name === 'ls-files' || args.some((arg) => listsPaths.test(arg))) return `${SOME_PATH}\n`
  const at = args.findIndex((arg) => /^--(format|pretty)(=|$)/.test(arg))
  if (at < 0) return undefined
  const format = (args[at] === '--format' ? args[at + 1] : args[at]?.replace(/^--\w+=?(t?format:)?/, '')) ?? ''
  return format.includes('%') ? `${format.replace(/%\([^%)]*\)|%\w{1,2}/g, UNKNOWN)}\n` : undefined
}
