import type { ParsedScript, SyntaxNode } from 'unbash'
import type { Shell } from '../shell.ts'

/** What words need from the script that holds them. */
export interface Scope {
  readonly shell: Shell
  /** The text that the nodes' positions refer to. */
  readonly text: string
  /** Follows a substitution, and returns its output. */
  substitute(script: ParsedScript | undefined, stdin?: string): string
  /** Follows the substitutions in a node whose own value does not matter. */
  visit(node: SyntaxNode): void
}
