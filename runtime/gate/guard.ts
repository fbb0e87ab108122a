import type { Call, Shell } from './shell/shell.ts'

export interface Rule {
  readonly id: string
  /** The commands that it covers, for the docs. */
  readonly covers: readonly string[]
  /** Completes "It would lose: …". */
  readonly loses: string
  /** Completes "Instead: …". */
  readonly instead: string
}

/** Names a rule that a call breaks. `argv` is what would run, when that is not the call itself. */
export type Report = (ruleId: string, argv?: readonly string[]) => void

/** Judges each call of the program in one command, and returns what is known of its output. */
export type Judge = (call: Call, report: Report) => string | undefined

/** All that the engine needs to know about the program that it guards. */
export interface Guard {
  /** In lower case, with no folder and no `.exe`. */
  readonly program: string
  /** Whether `program-x` is another way to write `program x`. */
  readonly hasDashedForm?: boolean
  readonly rules: readonly Rule[]
  judge(shell: Shell): Judge
}
