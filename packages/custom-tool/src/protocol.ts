// What the host half and the settings page say to each other. Types only: both sides import this.

export type Scope = 'global' | 'workspace'

/** What an author decides about a tool. Without a workspace, its location is global. */
export interface ToolInput {
  readonly name: string
  readonly description: string
  readonly parameters: unknown
  readonly code: string
  readonly scope: Scope
  readonly workspace?: string
}

export type Field = 'name' | 'description' | 'parameters' | 'code' | 'workspace'

export type ProblemCode =
  | 'name-format'
  | 'name-reserved'
  | 'name-taken'
  | 'name-held'
  | 'description-empty'
  | 'description-size'
  | 'parameters-json'
  | 'parameters-schema'
  | 'parameters-size'
  | 'code-empty'
  | 'code-size'
  | 'code-syntax'
  | 'workspace-missing'
  | 'too-many'
  | 'damaged'
  | 'superseded'
  | 'shadowing'

/** The message is English. The page puts `code` and `detail` into other languages. */
export interface Problem {
  readonly field: Field
  readonly code: ProblemCode
  readonly message: string
  readonly detail?: string
  readonly line?: number
}

export interface ToolRef {
  readonly name: string
  readonly workspace?: string
  /** Of the content that the page last saw. Switching a tool on or off leaves it as it is. */
  readonly version: string
}

export interface ListedTool extends ToolInput, ToolRef {
  readonly enabled: boolean
  readonly source: 'user' | 'model'
  /** Why it is not callable, even when enabled. */
  readonly problem?: Problem
  /** `config` and `unreadable` ones have no file in the store, and so cannot be deleted or ejected. */
  readonly origin: 'store' | 'config' | 'unreadable'
  readonly hasPrevious: boolean
  readonly ejectCommand: string
}

export interface Listing {
  readonly stamp: string
  readonly tools: readonly ListedTool[]
  readonly deleted: readonly Omit<ToolRef, 'version'>[]
  readonly workspaces: readonly string[]
}

export interface Saved {
  readonly saved: ToolRef
  readonly isChanged: boolean
  /** The stored tool that it took the place of, which can be restored. */
  readonly displaced?: Omit<ToolRef, 'version'>
}

export type SaveOutcome =
  | Saved
  | { readonly problems: readonly Problem[] }
  /** Someone else changed the tool, or deleted it. */
  | { readonly conflict: { readonly theirs?: ListedTool } }

export interface RunOutcome {
  readonly ms: number
  readonly console: string
  readonly result?: string
  readonly error?: { readonly message: string; readonly line?: number }
}

export interface PageApi {
  /** Null when nothing changed since `stamp`. */
  list(request: { stamp?: string }): Listing | null
  /** The declarations are those of `args`, `env` and the globals, for the editor. */
  check(request: { tool: ToolInput; base?: ToolRef }): { problems: Problem[]; declarations: string }
  save(request: { tool: ToolInput; base?: ToolRef }): SaveOutcome
  setEnabled(request: { ref: ToolRef; enabled: boolean }): null
  remove(request: { ref: ToolRef }): null
  /** `version` is that of the tool to be replaced, if there is one. */
  restore(request: { ref: Omit<ToolRef, 'version'> & { version?: string } }): ToolRef
  forget(request: { ref: Omit<ToolRef, 'version'> }): null
  run(request: { tool: ToolInput; args: unknown }): RunOutcome | { problem: Problem }
}
