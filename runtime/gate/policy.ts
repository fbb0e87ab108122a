/** The strictest comes first. */
export const DECISIONS = ['deny', 'ask', 'allow'] as const
export type Decision = (typeof DECISIONS)[number]

export interface PolicyConfig {
  /** What happens to a destructive action. The default is `deny`. */
  readonly destructivePolicy?: Decision
  /** Overrides of `destructivePolicy`, by rule id. */
  readonly rules?: Readonly<Record<string, Decision>>
}

export function decisionFor({ destructivePolicy = 'deny', rules = {} }: PolicyConfig, ruleId: string): Decision {
  return (Object.hasOwn(rules, ruleId) ? rules[ruleId] : undefined) ?? destructivePolicy
}
