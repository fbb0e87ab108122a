import type { Bystander, Call, Shell } from './shell/shell.ts'

export interface Rule {
  readonly id: string
  /** The commands that it covers, for the docs. */
  readonly covers: readonly string[]
  /** Completes "It would lose: …". */
  readonly loses: string
  /** Completes "Instead: …". */
  readonly instead: string
  /** More ways on, by the tool that each needs. The model is told of those that it has. */
  readonly tools?: Readonly<Record<string, string>>
  /** A graver rule whose setting also holds for this one, while this one has none. */
  readonly partOf?: string
}

/** Names a rule that a call breaks. `argv` is what would run, less the program's global options. */
export type Report = (ruleId: string, argv?: readonly string[], isAlias?: boolean) => void

/** Judges each call of the program in one command, and returns what is known of its output. */
export type Judge = (call: Call, report: Report) => string | undefined

/** All that the engine needs to know about the program that it guards. */
export interface Guard {
  /** In lower case, with no folder and no `.exe`. */
  readonly program: string
  /** Whether `program-x` is another way to write `program x`. */
  readonly hasDashedForm?: boolean
  readonly rules: readonly Rule[]
  readonly bystander?: Bystander | undefined
  judge(shell: Shell): Judge
}
