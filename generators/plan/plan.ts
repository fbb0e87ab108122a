export type Change =
  | { readonly action: 'create' | 'update'; readonly path: string; readonly content: string | Uint8Array }
  | { readonly action: 'remove'; readonly path: string }

/** Everything that a command will do, as plain data. Paths are relative to the workspace root. */
export interface Plan {
  readonly changes: readonly Change[]
  /** The kit's files that someone edited by hand, which are left alone. */
  readonly keptEdits: readonly string[]
}

export function mergePlans(plans: readonly Plan[]): Plan {
  return { changes: plans.flatMap((plan) => plan.changes), keptEdits: plans.flatMap((plan) => plan.keptEdits) }
}

export function describePlan({ changes, keptEdits }: Plan): string {
  const lines = [
    ...changes.map(({ action, path }) => `  ${action}  ${path}`),
    ...keptEdits.map((path) => `  keep    ${path} (edited by hand)`),
  ]
  if (keptEdits.length > 0)
    lines.push('Move each hand edit into tool.yml or a file of your own, then run: pnpm generate sync --force')
  return lines.join('\n')
}
