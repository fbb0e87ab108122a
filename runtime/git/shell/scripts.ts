// The rules do not read scripts on disk. A snapshot is harmless, so for that it is enough that one mentions git.
import { readFile, stat } from 'node:fs/promises'
import { basename, resolve } from 'node:path'
import { MEGABYTE } from '../snapshot/store.ts'

/** Git with a command that can lose work, as a script in any language would spell it. */
export const MENTIONS_GIT: RegExp =
  /\bgit(\.exe)?['",\s]+(-[cC]\b|--git-dir|(am|apply|branch|checkout|cherry-pick|clean|commit|merge|pull|rebase|reset|restore|revert|rm|sparse-checkout|stash|submodule|switch|tag|update-ref|worktree)\b)/

const INTERPRETER = /^((ba|z|da|k)?sh|source|\.|pwsh|powershell|python[\d.]*|py|node|tsx|deno|bun|ruby|perl|php)$/
const INLINE_CODE = /^-(\w*c|[ep]|command|-eval)$/i
const TASK_FILES: ReadonlyMap<string, string> = new Map([
  ['make', 'Makefile'],
  ['just', 'justfile'],
  ['npm', 'package.json'],
  ['pnpm', 'package.json'],
  ['yarn', 'package.json'],
])

export interface Script {
  /** Where it runs. */
  readonly folder: string
  readonly file: string
  /** In a file of tasks, words among which are those that run. */
  readonly tasks?: readonly string[]
}

export function scriptRunBy(word: string, name: string, args: readonly string[], folder: string): Script | undefined {
  const taskFile = TASK_FILES.get(name)
  if (taskFile) return { folder, file: resolve(folder, taskFile), tasks: args }
  if (!INTERPRETER.test(name)) return /[/\\]/.test(word) ? { folder, file: resolve(folder, word) } : undefined
  const at = args.findIndex((arg) => !arg.startsWith('-'))
  const file = args.slice(0, at).some((option) => INLINE_CODE.test(option)) ? undefined : args[at]
  return file ? { folder, file: resolve(folder, file) } : undefined
}

export async function usesGit({ file, tasks }: Script): Promise<boolean> {
  try {
    const stats = await stat(file)
    if (!stats.isFile() || stats.size > MEGABYTE) return false
    const text = await readFile(file, 'latin1')
    if (!tasks) return MENTIONS_GIT.test(text)
    // A package's script is one line, and a recipe runs up to the next line that is not indented.
    const definitions = text.split(basename(file) === 'package.json' ? /(?="[^"\n]+"\s*:)/ : /\n(?=\S)/)
    const isRun = (definition: string): boolean =>
      tasks.includes(/^"([^"]+)|^[^\s:]*/.exec(definition)?.findLast(Boolean) ?? '')
    return definitions.some((definition) => isRun(definition) && MENTIONS_GIT.test(definition))
  } catch {
    return false
  }
}
