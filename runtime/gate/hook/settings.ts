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
    const extras = extraDestructivePatterns.map(extraRule)
    this.patterns = new Map(extras.map(({ id, pattern }) => [id, pattern]))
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

/** A wrong pattern cannot say what it protects, so it matches every command until it is put right. */
function extraRule(text: string, index: number): Rule & { pattern: RegExp } {
  const id = `extra-${index + 1}`
  try {
    const pattern = new RegExp(text, 'i')
    const loses = `whatever the user protects with the pattern /${pattern.source}/`
    return { id, pattern, covers: [text], loses, instead: 'tell the user what you meant to do' }
  } catch (error) {
    const problem = `entry ${index + 1} of extraDestructivePatterns is wrong (${messageOf(error)}), so it matches every shell command`
    console.warn(`dsh-kit: ${problem}. Fix or remove it.`)
    const loses = `there is no telling, because ${problem}`
    return {
      id,
      pattern: /.+/s,
      covers: [text],
      loses,
      instead: 'ask the user to fix or remove that entry in the config',
    }
  }
}
