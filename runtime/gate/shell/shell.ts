import type { Variables } from './variables.ts'

export type Dialect = 'bash' | 'powershell'

/** One run of a program. */
export interface Call {
  /** As `programName` gives it. */
  readonly name: string
  readonly args: readonly string[]
  readonly stdin: string | undefined
}

export interface ScriptOptions {
  readonly stdin?: string | undefined
  /** `$0`, `$1` and so on. Left out, they stay as they are. */
  readonly parameters?: readonly string[]
}

/** A shell function or alias. It takes the shell, because a later command may call it. */
export type Definition = (shell: Shell, args: readonly string[], stdin: string | undefined) => string

/** Follows what a program would run, and returns what is known of its output. */
export type Program = (call: Call, shell: Shell) => string

/** Hears of what a command does beside running the guarded program. */
export interface Bystander {
  /** `word` is the program as it was written. */
  onOther(word: string, call: Call, shell: Shell): void
  /** `path` is absolute. */
  onOutput(path: string, text: string, shell: Shell): void
}

/** A shell that runs nothing. It follows a command far enough to know which programs would run, and with what. */
export interface Shell {
  readonly variables: Variables
  /** The last folder that is known. */
  cwd: string | undefined
  /** Set once the command has moved to a folder that only running it would show. */
  readonly hasLostFolder: boolean
  /** What `pushd` has kept. */
  readonly folderStack: string[]
  /** The text of the simple command in hand. */
  source: string
  script(text: string, dialect: Dialect, options?: ScriptOptions): string
  run(argv: readonly string[], stdin?: string): string
  /** Runs in another process, whose folder does not come back and whose variables may not. */
  subshell(body: () => string): string
  define(name: string, definition: Definition): void
  /** The absolute form of a path. */
  resolve(path: string): string
  changeFolder(path: string): void
  /** Where the shell was before it last moved to a folder. It is still there if the move failed. */
  folderBefore(folder: string): string | undefined
  /** Only files that the command itself wrote are known. */
  readFile(path: string): string | undefined
  writeFile(path: string, text: string, append?: boolean): void
  /** Whether this names the guarded program, or one that runs others. */
  isNotable(word: string): boolean
  /** The guarded program, when a word whose value is unknown mentions it, as `$GIT_BIN` does. */
  programMentioned(source: string): string | undefined
  /** Falls back on a plain search of text that did not parse. */
  unreadable(text: string): void
  /** Counts work, and throws when a command costs far more than its length. */
  spend(amount: number): void
}
