import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { readBash } from './bash/statements.ts'
import { readPowerShell } from './powershell/statements.ts'
import { TAKES_NO_COMMAND } from './programs/bystanders.ts'
import { LAUNCHERS, PROGRAMS } from './programs/index.ts'
import { runWrittenFile } from './programs/shells.ts'
import type { Bystander, Call, Definition, Dialect, ScriptOptions, Shell } from './shell.ts'
import { UNKNOWN, isKnown, programName } from './text.ts'
import { Variables } from './variables.ts'

const DEEPEST = 100
const LONGEST_FOLDER = 400
const MOST_DEFINITIONS = 1000

/** What a reading looks for, and where it reports. */
export interface Watcher {
  readonly program: string
  readonly bystander?: Bystander | undefined
  isWatched(name: string): boolean
  onCall(call: Call): string | undefined
  onUnreadable(text: string): void
}

export interface ReadingOptions {
  readonly cwd?: string | undefined
  /** Functions and aliases from earlier commands in the same shell. New ones are added to it. */
  readonly definitions?: Map<string, Definition>
}

/** The state of the shell while one command is followed. */
export class Reading implements Shell {
  readonly variables: Variables = new Variables()
  cwd: string | undefined
  hasLostFolder = false
  readonly folderStack: string[] = []
  source = ''
  readonly #watcher: Watcher
  readonly #definitions: Map<string, Definition>
  readonly #running = new Set<Definition>()
  readonly #files = new Map<string, string>()
  readonly #foldersBefore = new Map<string, string>()
  readonly #budget: number
  #spent = 0
  #depth = 0

  constructor(watcher: Watcher, length: number, { cwd, definitions = new Map() }: ReadingOptions) {
    this.#watcher = watcher
    this.#definitions = definitions
    this.#budget = 500_000 + 16 * length
    this.cwd = cwd
  }

  script(text: string, dialect: Dialect, { stdin, parameters }: ScriptOptions = {}): string {
    this.spend(text.length)
    const { source, variables } = this
    const read = (): string => (dialect === 'bash' ? readBash : readPowerShell)(text, this, stdin)
    const output = parameters ? variables.withParameters(parameters, read) : read()
    this.source = source
    return output
  }

  run(argv: readonly string[], stdin?: string): string {
    const [word] = argv
    if (word === undefined) return ''
    this.spend(argv.length + 8)
    if (++this.#depth > DEEPEST) throw new RangeError('The command nests too deeply.')
    const call = { name: programName(word), args: argv.slice(1), stdin }
    // A definition may be gone by now, or bypassed with `command`, so the program of that name is followed too.
    const defined = this.#runDefinition(word, call)
    const output = this.#runProgram(word, call, defined !== undefined)
    this.#depth--
    return defined ?? output ?? `${UNKNOWN}\n`
  }

  #runDefinition(word: string, { args, stdin }: Call): string | undefined {
    const definition = this.#definitions.size > 0 && this.#definitions.get(word.toLowerCase())
    if (!definition || this.#running.has(definition)) return undefined
    const { source } = this
    this.#running.add(definition)
    const output = definition(this, args, stdin)
    this.#running.delete(definition)
    this.source = source
    return output
  }

  #runProgram(word: string, call: Call, isDefined: boolean): string | undefined {
    const isWatched = this.#watcher.isWatched(call.name)
    const judged = isWatched ? this.#watcher.onCall(call) : undefined
    if (!isWatched && !isDefined) this.#watcher.bystander?.onOther(word, call, this)
    const program = PROGRAMS.get(call.name)
    if (program) {
      this.spend(call.stdin?.length ?? 0)
      return program(call, this)
    }
    // As in `$SUDO git …`, where the first word is a wrapper or nothing.
    if (word === UNKNOWN) return this.run(call.args, call.stdin)
    const output = judged ?? runWrittenFile(word, call, this)
    return output !== undefined || isWatched || isDefined ? output : this.#runAsWrapper(call)
  }

  /** A program that is not known may well run its arguments, as in `rtk git reset --hard`. */
  #runAsWrapper({ name, args, stdin }: Call): string | undefined {
    if (TAKES_NO_COMMAND.has(name)) return undefined
    const start = args.findIndex((arg, at) => {
      const next = args[at + 1]
      if (next === undefined || next === arg) return false
      return this.#watcher.isWatched(programName(arg)) || (/^-\w*c$|^-command$/i.test(next) && this.isNotable(arg))
    })
    return start === -1 ? undefined : this.run(args.slice(start), stdin)
  }

  subshell(body: () => string): string {
    const { cwd, source } = this
    const output = this.variables.perhaps(body)
    this.cwd = cwd
    this.source = source
    return output
  }

  define(name: string, definition: Definition): void {
    const key = name.toLowerCase()
    this.#definitions.delete(key)
    this.#definitions.set(key, definition)
    if (this.#definitions.size > MOST_DEFINITIONS) this.#definitions.delete(this.#definitions.keys().next().value ?? '')
  }

  changeFolder(path: string): void {
    const folder = this.resolve(path)
    if (this.cwd === undefined || !isKnown(folder) || folder.length > LONGEST_FOLDER) this.hasLostFolder = true
    else if (folder !== this.cwd) {
      this.#foldersBefore.set(folder, this.cwd)
      this.cwd = folder
    }
  }

  folderBefore(folder: string): string | undefined {
    return this.#foldersBefore.get(folder)
  }

  readFile(path: string): string | undefined {
    const text = this.#files.size > 0 ? this.#files.get(this.resolve(path)) : undefined
    this.spend(text?.length ?? 0)
    return text
  }

  writeFile(path: string, text: string, append = false): void {
    if (path === '/dev/null') return
    const key = this.resolve(path)
    this.#watcher.bystander?.onOutput(key, text, this)
    this.#files.set(key, append ? (this.#files.get(key) ?? '') + text : text)
  }

  resolve(path: string): string {
    this.spend(path.length)
    const plain = path.replaceAll('\\', '/').replace(/^~(?=\/|$)/, homedir)
    // Git Bash writes C:\ as /c/.
    return resolve(this.cwd ?? '/', process.platform === 'win32' ? plain.replace(/^\/([a-z])(\/|$)/i, '$1:/') : plain)
  }

  isNotable(word: string): boolean {
    const name = programName(word)
    return this.#watcher.isWatched(name) || LAUNCHERS.has(name)
  }

  programMentioned(source: string): string | undefined {
    const { program } = this.#watcher
    const words = source.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase()
    return words.split(/[^a-z\d-]+/).includes(program) ? program : undefined
  }

  unreadable(text: string): void {
    this.#watcher.onUnreadable(text)
  }

  spend(amount: number): void {
    this.#spent += amount
    // A long script with many branches is better read roughly than not at all.
    if (this.#spent > this.#budget / 3) this.variables.explores = false
    if (this.#spent > this.#budget) throw new RangeError('The command expands too far.')
  }
}
