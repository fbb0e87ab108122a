import type { PropertySpecs } from '../../runtime/core/schema.ts'
import { DECISIONS } from '../../runtime/gate/policy.ts'

/** The settings that gates and git tools share, so that in a bundle one choice governs both. */
export const POLICY_CONFIG: PropertySpecs = {
  destructivePolicy: {
    type: 'string',
    enum: DECISIONS,
    default: 'deny',
    description: 'What happens to a destructive action. With nobody to ask, ask denies.',
  },
  rules: {
    type: 'object',
    additionalProperties: { type: 'string', enum: DECISIONS },
    default: {},
    description: 'Overrides of destructivePolicy, by rule id: deny, ask or allow.',
  },
}
