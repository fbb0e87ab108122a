export type Change =
  | {
      readonly action: 'create' | 'update'
      readonly path: string
      readonly content: string | Uint8Array
      /** The digest of the text that the plan was made from. If the file has changed since, the plan is refused. */
      readonly replaces?: string
    }
  | { readonly action: 'remove'; readonly path: string }
  /** Of a file or a folder. Later changes name what is in it by its new path. */
  | { readonly action: 'move'; readonly path: string; readonly to: string }

/** Everything that a command will do, as plain data. Paths are relative to the workspace root. */
export interface Plan {
  readonly changes: readonly Change[]
  /** The kit's files that someone edited by hand, which are left alone. */
  readonly keptEdits: readonly string[]
  readonly notices?: readonly string[]
}

export function mergePlans(plans: readonly Plan[]): Plan {
  const notices = plans.flatMap((plan) => plan.notices ?? [])
  return {
    changes: plans.flatMap((plan) => plan.changes),
    keptEdits: plans.flatMap((plan) => plan.keptEdits),
    ...(notices.length > 0 && { notices }),
  }
}

export function describePlan({ changes, keptEdits, notices = [] }: Plan): string {
  const lines = [
    ...changes.map(
      (change) => `  ${change.action.padEnd(6)}  ${change.path}${'to' in change ? ` -> ${change.to}` : ''}`,
    ),
    ...keptEdits.map((path) => `  keep    ${path} (edited by hand)`),
    // A notice may quote a document, whose text must not steer the terminal.
    ...notices.map((notice) => notice.replace(/\p{Cc}/gu, ' ')),
  ]
  const isInPackage = (path: string): boolean => path.startsWith('packages/')
  if (!keptEdits.every(isInPackage))
    lines.push('To keep a root file as your own, list it under dshKit.ownFiles in package.json. --force overwrites it.')
  if (keptEdits.some(isInPackage))
    lines.push('Move each hand edit into tool.yml or a file of your own, then run: pnpm generate sync --force')
  return lines.join('\n')
}
