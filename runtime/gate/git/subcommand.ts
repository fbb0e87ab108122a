import { type Arguments, type Grammar, grammar } from '../options.ts'
import type { Shell } from '../shell/shell.ts'
import type { Repository } from './repository.ts'
import type { GitRuleId } from './rules.ts'

export interface GitCall extends Arguments {
  readonly shell: Shell
  readonly repository: Repository
  readonly stdin: string | undefined
  /** The settings that the command itself makes, by key in lower case. */
  readonly config: ReadonlyMap<string, string>
}

export interface Subcommand {
  readonly syntax: Grammar
  /** The rules that a call breaks. False entries are ignored. */
  readonly check: (call: GitCall) => readonly (GitRuleId | false)[]
}

/**
 * `options` lists those that `check` reads, those that take a value, and those whose whole name starts one of these.
 * A call with `--help` or `--dry-run` is not checked.
 */
export function subcommand(options: string, check: Subcommand['check'], stopsAtOperand = false): Subcommand {
  const syntax = grammar(`${options} -h`, { abbreviates: true, stopsAtOperand })
  return { syntax, check }
}

/** Whether a boolean setting or option value is off. */
export function isOff(value: string | undefined): boolean {
  return /^(false|no|off|0)$/i.test(value ?? '')
}
