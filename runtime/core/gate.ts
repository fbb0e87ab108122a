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

/** Who else may have changed things in a stretch: nobody, people and tools that edit files, or a call with a watch of its own. */
export type Company = 'none' | 'editors' | 'watched'

export interface Ending {
  /** For the model, if there is cause. */
  readonly note?: string | undefined
  readonly hasActed: boolean
}

/** A span of time in which a call is followed. */
export interface Stretch {
  /** An objection to a call's first stretch keeps it from running. */
  readonly objection?: Objection | undefined
  /** Set when it has nothing to follow, so that no other need come after it. */
  readonly isIdle?: boolean
  /** It never throws. */
  end(company: Company): Promise<Ending>
}

/** Follows what a call does. A command that runs on in the background is followed in several stretches. */
export interface Watch {
  /** Set when the command may still be running once its tool has returned, with no job to show for it. */
  readonly outlasts: 'briefly' | 'long' | undefined
  begin(signal?: AbortSignal): Promise<Stretch>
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
