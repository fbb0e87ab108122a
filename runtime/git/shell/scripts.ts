// Finds the text that a command runs from disk: scripts, make recipes and package scripts, and those that they run in turn.
import { readFile, stat } from 'node:fs/promises'
import { basename, dirname, resolve } from 'node:path'
import { programName } from '../../gate/shell/text.ts'
import { MEGABYTE } from '../snapshot/store.ts'

const MOST_FILES = 20
const INTERPRETER = /^((ba|z|da|k)?sh|source|\.|pwsh|powershell|python[\d.]*|py|node|tsx|deno|bun|ruby|perl|php)$/
const INLINE_CODE = /^-(\w*c|[ep]|command|-eval)$/i
const SCRIPT_NAME = /\.((ba|z)?sh|ps1|bat|cmd|py|[cm]?[jt]s|rb|pl)$|^\.\/[\w/-]+$/i
const TASK_FILES: ReadonlyMap<string, readonly string[]> = new Map([
  ['make', ['GNUmakefile', 'makefile', 'Makefile']],
  ['just', ['justfile', 'Justfile', '.justfile']],
  ['npm', ['package.json']],
  ['pnpm', ['package.json']],
  ['yarn', ['package.json']],
  ['bun', ['package.json']],
])

export interface Script {
  /** Where it runs. */
  readonly folder: string
  readonly file: string
  /** In a file of tasks, words among which are those that run. */
  readonly tasks?: readonly string[]
}

export function isInterpreter(name: string): boolean {
  return INTERPRETER.test(name)
}

/** `word` is the program as it was written, and `name` what `programName` makes of it. */
export function scriptsRunBy(word: string, name: string, args: readonly string[], start: string): Script[] {
  const valueOf = (option: RegExp): string | undefined => args.find((_, at) => option.test(args[at - 1] ?? ''))
  const taskFiles = TASK_FILES.get(name)
  if (taskFiles && !(name === 'bun' && args.some((arg) => SCRIPT_NAME.test(arg)))) {
    const [moved, named] = [valueOf(/^(-C|--prefix|--dir|--cwd)$/), name === 'make' ? valueOf(/^-f$/) : undefined]
    const folder = resolve(start, moved ?? '')
    const tasks = args.filter((arg) => /^[^-][^=]*$/.test(arg) && arg !== moved && arg !== named)
    return (named ? [named] : taskFiles).map((file) => ({ folder, file: resolve(folder, file), tasks }))
  }
  if (!isInterpreter(name)) return /[/\\]/.test(word) ? [{ folder: start, file: pathOf(start, word) }] : []
  const at = args.findIndex((arg) => !arg.startsWith('-'))
  const hasInlineCode = args.slice(0, at).some((option) => INLINE_CODE.test(option))
  const file = args.find((arg) => SCRIPT_NAME.test(arg)) ?? args[at]
  return file && !hasInlineCode ? [{ folder: start, file: pathOf(start, file) }] : []
}

/** The texts that these scripts run, each with its folder. */
export async function textsOf(scripts: readonly Script[]): Promise<{ folder: string; text: string }[]> {
  const found: { folder: string; text: string }[] = []
  const seen = new Set<string>()
  const queue = [...scripts]
  for (const script of queue) {
    const key = `${script.file} ${script.tasks}`
    if (seen.has(key) || found.length >= MOST_FILES || seen.size >= 10 * MOST_FILES) continue
    seen.add(key)
    const whole = await readScript(script.file)
    const text = script.tasks ? recipesRun(whole, script) : whole
    if (text === '') continue
    found.push({ folder: script.folder, text })
    // What a program in another language imports is its code, and no command.
    if (script.tasks || !/\.(py|[cm]?[jt]s|rb|pl|php)$/.test(script.file)) queue.push(...scriptsNamedIn(text, script))
  }
  return found
}

function pathOf(folder: string, word: string): string {
  return resolve(folder, word.replaceAll('\\', '/'))
}

async function readScript(file: string): Promise<string> {
  try {
    const stats = await stat(file)
    if (!stats.isFile() || stats.size > MEGABYTE) return ''
    const bytes = await readFile(file)
    // Windows PowerShell saves scripts as UTF-16.
    const text = bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8')
    return text.includes('\0') ? '' : text
  } catch {
    return ''
  }
}

/** The tasks that run, with those that they name as prerequisites or call. */
function recipesRun(text: string, { file, tasks = [] }: Script): string {
  const isPackage = basename(file) === 'package.json'
  const recipes = isPackage ? packageScripts(text) : makeRecipes(text)
  const firstTarget = [...recipes.keys()].filter((name) => !name.startsWith('.')).slice(0, 1)
  const wanted = new Set(tasks.length > 0 ? tasks : isPackage ? ['install'] : firstTarget)
  const run: string[] = []
  for (const task of wanted) {
    for (const name of isPackage ? [`pre${task}`, task, `post${task}`] : [task]) {
      const recipe = recipes.get(name)
      if (recipe === undefined) continue
      run.push(recipe)
      // A recipe's prerequisites are on its first line.
      const callers = isPackage ? /\b(npm|pnpm|yarn|bun|run-[sp]|npm-run-all)\b[^&|;]*/g : /^.*|\b(make|MAKE|just)\b.*/g
      for (const call of recipe.match(callers) ?? []) for (const word of call.split(/\s+/)) wanted.add(word)
    }
  }
  return run.join('\n')
}

function packageScripts(text: string): Map<string, string> {
  try {
    const { scripts = {} } = JSON.parse(text.trim()) as { scripts?: object }
    return new Map(Object.entries(scripts).map(([name, command]) => [name, String(command)]))
  } catch {
    return new Map()
  }
}

/** A recipe runs up to the next line that is not indented. */
function makeRecipes(text: string): Map<string, string> {
  const recipes = new Map<string, string>()
  for (const [, targets = '', recipe = ''] of text.matchAll(/^@?([^\s:=#][^:=\n]*):(?!=)(.*(?:\r?\n(?:[ \t#].*)?)*)/gm))
    for (const target of targets.trim().split(/\s+/)) recipes.set(target, `${recipe}\n${recipes.get(target) ?? ''}`)
  return recipes
}

/** A script's path may start from the working folder, or from the folder of the script that names it. */
function scriptsNamedIn(text: string, { folder, file }: Script): Script[] {
  return text.split(/[\n;|&]/).flatMap((command) => {
    const words = command.match(/[^\s'"@]+/g) ?? []
    const runner = words.findIndex((word) => TASK_FILES.has(programName(word)))
    const tasks =
      runner === -1 ? [] : scriptsRunBy('', programName(words[runner] ?? ''), words.slice(runner + 1), folder)
    const paths = words
      .filter((word) => SCRIPT_NAME.test(word))
      .map((word) => word.replace(/^.*[$)}%][\w]*[/\\]|^[/\\]/, ''))
    const files = paths.flatMap((path) => [pathOf(folder, path), pathOf(dirname(file), path)])
    return [...tasks, ...files.map((each) => ({ folder, file: each }))]
  })
}
