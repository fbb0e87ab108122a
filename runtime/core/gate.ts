import type { ApprovalOutcome } from './approval.ts'

/** A call of any plugin's tool, before its arguments are validated. They may have any shape. */
export interface GatedCall {
  readonly toolName: string
  readonly arguments: unknown
  /** The same object for every call of one agent. */
  readonly agent: object | undefined
  /** Undefined when the folder is on another machine. */
  readonly workspace: string | undefined
}

export type RefusalCause = Exclude<ApprovalOutcome, 'allowed-once'> | 'denied'

export interface Objection {
  readonly decision: 'ask' | 'deny'
  /** What the user reads in the approval panel. */
  readonly question: string
  /** What the model reads in place of the result. */
  refusal(cause: RefusalCause): string
}

/** Judges calls before they run. */
export interface Gate {
  inspects(toolName: string): boolean
  objectionTo(call: GatedCall): Objection | undefined
}
