import type { AskBefore, Effect } from '../../runtime/core/effect.ts'
import type { ValueSpec } from '../../runtime/core/schema.ts'

export const EFFECTS = ['read', 'write', 'destroy'] as const satisfies Effect[]
export const ASK_BEFORE = ['write', 'destroy', 'never'] as const satisfies AskBefore[]

export function changesThings(effect: Effect | undefined): boolean {
  return effect === 'write' || effect === 'destroy'
}

/** The setting that a package gets when one of its tools writes or destroys. */
export function askBeforeSetting(fallback: AskBefore = 'destroy'): ValueSpec {
  const description =
    'Which calls need approval in workspace-write mode: those that write or destroy, only those that destroy, or none.'
  return { type: 'string', enum: ASK_BEFORE, default: fallback, description }
}
