import { messageOf } from '../../core/errors.ts'
import type { Guard, Rule } from '../guard.ts'
import type { PolicyConfig } from '../policy.ts'
import { SHELL_TOOLS } from './commands.ts'

export interface GateConfig extends PolicyConfig {
  readonly extraDestructivePatterns?: readonly string[]
  readonly extraShellTools?: readonly string[]
}

/** A guard's rules with the user's config. It is checked at load, which needs no reader of any shell. */
export class GateSettings {
  readonly config: GateConfig
  readonly #tools: ReadonlySet<string>
  readonly patterns: ReadonlyMap<string, RegExp>
  readonly rules: ReadonlyMap<string, Rule>

  constructor(guard: Pick<Guard, 'program' | 'rules'>, config: GateConfig) {
    const { extraShellTools = [], extraDestructivePatterns = [], rules = {} } = config
    this.config = config
    this.#tools = new Set([...SHELL_TOOLS, ...extraShellTools])
    this.patterns = new Map(extraDestructivePatterns.map((text, index) => [`extra-${index + 1}`, compile(text, index)]))
    const extras = [...this.patterns].map(([id, pattern]) => patternRule(id, pattern))
    this.rules = new Map([...guard.rules, ...extras].map((rule) => [rule.id, rule]))
    for (const id of Object.keys(rules).filter((key) => !this.rules.has(key))) {
      const known = [...this.rules.keys()].join(', ')
      console.warn(
        `dsh-kit: the ${guard.program} gate has no rule "${id}", so that entry of \`rules\` does nothing. Use one of: ${known}.`,
      )
    }
  }

  inspects(tool: string): boolean {
    return this.#tools.has(tool)
  }
}

function compile(pattern: string, index: number): RegExp {
  try {
    return new RegExp(pattern, 'i')
  } catch (cause) {
    throw new Error(`Entry ${index + 1} of extraDestructivePatterns is wrong. ${messageOf(cause)}. Fix or remove it.`, {
      cause,
    })
  }
}

function patternRule(id: string, { source }: RegExp): Rule {
  return {
    id,
    covers: [source],
    loses: `whatever the user protects with the pattern /${source}/`,
    instead: 'tell the user what you meant to do',
  }
}
