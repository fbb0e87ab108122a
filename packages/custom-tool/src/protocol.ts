// What the host half and the settings page say to each other. Types only: both sides import this.

export type Scope = 'global' | 'workspace'

/** What an author decides about a tool. Without a workspace, its location is global. */
export interface ToolInput {
  readonly name: string
  readonly description: string
  readonly parameters: unknown
  readonly code: string
  readonly scope: Scope
  readonly credentials: readonly string[]
  readonly hosts: readonly string[]
  readonly workspace?: string
  /** The arguments to run it with on the page, as typed. */
  readonly sample?: string
}

export type Field = 'name' | 'description' | 'parameters' | 'code' | 'credentials' | 'hosts' | 'workspace'

export type ProblemCode =
  | 'name-format'
  | 'name-reserved'
  | 'name-taken'
  | 'name-held'
  | 'name-held-globally'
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
  | 'superseded'
  | 'shadowing'
  | 'credential-name'
  | 'credentials-missing'
  | 'host-format'
  | 'hosts-missing'
  | 'damaged-unreadable'
  | 'damaged-not-object'
  | 'damaged-format'
  | 'damaged-fields'
  | 'damaged-misspelt'
  | 'damaged-misfiled'
  | 'damaged-not-imported'
  | 'changed'
  | 'gone'
  | 'needs-repair'
  | 'not-stored'
  | 'names-clash'
  | 'undo-outdated'
  | 'failed'

/** The message is English. The page puts `code`, `detail` and `line` into other languages. */
export interface Problem {
  /** Absent when it is not about what the author typed. */
  readonly field?: Field
  readonly code: ProblemCode
  readonly message: string
  readonly detail?: string
  readonly line?: number
}

export interface ToolRef {
  readonly id: string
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
  /** The tool of the same name that it answers in place of. */
  readonly hides?: 'global' | 'config'
  readonly ejectCommand: string
}

export interface DeletedRef {
  readonly key: string
  readonly workspace?: string
}

export interface ListedDeleted extends DeletedRef {
  readonly name: string
  readonly description: string
  readonly deletedAt: string
}

export interface ListedVersion extends ToolInput {
  readonly number: number
  readonly source: 'user' | 'model'
  readonly updatedAt: string
}

export interface Listing {
  readonly stamp: string
  readonly tools: readonly ListedTool[]
  readonly deleted: readonly ListedDeleted[]
  readonly workspaces: readonly string[]
  /** The workspaces that have tools, and whose folder is gone. */
  readonly detached: readonly string[]
}

/** What a change answers. `undo` is the ticket for taking it back. */
export interface Done {
  readonly undo?: string
}

export interface Saved extends Done {
  readonly saved: ToolRef
}

export type SaveOutcome =
  | Saved
  | { readonly problems: readonly Problem[] }
  /** Someone else changed the tool, or deleted it. */
  | { readonly conflict: { readonly theirs?: ListedTool } }

export interface Check {
  readonly problems: readonly Problem[]
  /** Those of `args`, `env` and the globals, for the editor. */
  readonly declarations: string
}

export interface RunOutcome {
  readonly ms: number
  readonly console: string
  readonly result?: string
  readonly error?: { readonly code: string; readonly message: string; readonly line?: number }
}

/** Any request may get this in place of its answer. It means that nothing was changed. */
export interface Refused {
  readonly refused: Problem
}

export interface PageApi {
  /** Null when nothing changed since `stamp`. */
  list(request: { stamp?: string }): Listing | null
  check(request: { tool: ToolInput; base?: ToolRef }): Check
  save(request: { tool: ToolInput; base?: ToolRef }): SaveOutcome
  /** The stored tool that is just this one, if any. It tells whether a save that got no answer was stored. */
  findSaved(request: { tool: ToolInput }): ToolRef | null
  setEnabled(request: { ref: ToolRef; enabled: boolean }): Done
  remove(request: { ref: ToolRef }): Done
  /** The newest first. */
  versions(request: { ref: ToolRef }): ListedVersion[]
  restoreVersion(request: { ref: ToolRef; number: number }): Done
  /** If its name is in use, it gets another. */
  restoreDeleted(request: { ref: DeletedRef }): Done & { name: string }
  erase(request: { ref: DeletedRef }): Done
  reattach(request: { from: string; to: string }): Done
  undo(request: { ticket: string }): Done
  run(request: { tool: ToolInput; args: unknown }): RunOutcome
  /** Values only ever travel to the host. */
  hasKey(request: { name: string }): boolean
  setKey(request: { name: string; value: string }): Done
}
