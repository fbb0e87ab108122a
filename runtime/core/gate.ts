import type { ApprovalOutcome } from './approval.ts'

/** A call of any plugin's tool, before its arguments are validated. They may have any shape. */
export interface GatedCall {
  readonly toolName: string
  readonly arguments: unknown
  /** The same object for every call of one agent. */
  readonly agent: object | undefined
  /** Undefined when the folder is on another machine. */
  readonly workspace: string | undefined
  readonly signal: AbortSignal
  /** Wraps a command in the sandbox that the call runs in. */
  confine(argv: readonly string[]): Promise<string[]>
  /** Whether a package of the kit offers the model this tool. */
  hasTool(name: string): boolean
}

export type RefusalCause = Exclude<ApprovalOutcome, 'allowed-once'> | 'denied'

export interface Objection {
  readonly decision: 'ask' | 'deny'
  /** What the user reads in the approval panel. */
  question(): string | Promise<string>
  /** What the model reads in place of the result. */
  refusal(cause: RefusalCause): string
}

/** Follows what a call does. A command that runs on in the background is followed in several stretches. */
export interface Watch {
  /** Whether the command may still be running when its tool has returned, with no job to show for it. */
  readonly mayOutlast: boolean
  /** Starts a stretch. An objection to the first one keeps the call from running. */
  begin(signal?: AbortSignal): Promise<Objection | undefined>
  /** Whether anything has changed in this stretch so far. */
  hasChanged(): Promise<boolean>
  /** Ends it, with a note for the model if there is cause. It never throws. */
  end(): Promise<string | undefined>
}

export interface Ruling {
  readonly objection?: Objection | undefined
  readonly watch?: Watch | undefined
}

/** Judges calls before they run. */
export interface Gate {
  inspects(toolName: string): boolean
  /** A promise only when it has to ask another program, or to load its code. */
  judge(call: GatedCall): Ruling | Promise<Ruling>
}
