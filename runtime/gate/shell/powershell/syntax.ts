export type Part =
  | { readonly type: 'text'; readonly value: string }
  | { readonly type: 'variable'; readonly name: string }
  /** `( )`, `$( )` or `@( )`. */
  | { readonly type: 'group'; readonly body: Script }
  /** `@{ }`. Each statement assigns to a key. */
  | { readonly type: 'table'; readonly body: Script }
  /** `{ }`. */
  | { readonly type: 'block'; readonly body: Script }
  /** `.Name`, `.Name( )` or `[ ]` after a value. */
  | { readonly type: 'member'; readonly name: string; readonly body: Script }

export interface Token {
  readonly parts: readonly Part[]
  /** Its text in lower case, when it starts as a plain word and so may be a command, a keyword or an operator. */
  readonly word: string | undefined

  readonly source: string
}

export interface Command {
  readonly tokens: readonly Token[]
  /** Whether it starts with `&` or `.`, which run any value as a command. */
  readonly isInvoked: boolean
  readonly redirect: { readonly target: Token; readonly append: boolean } | undefined
  readonly source: string
}

export interface Statement {
  readonly assigns: { readonly names: readonly string[]; readonly append: boolean } | undefined
  readonly pipeline: readonly Command[]
}

export type Script = readonly Statement[]
