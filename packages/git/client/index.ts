// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import type { ClientContext } from '@dsh-kit/runtime/host/client'
import { addDiffCards } from '@dsh-kit/runtime/host/client/cards'

export const inject = ['slots']

export function apply(ctx: ClientContext): void {
  addDiffCards(ctx, ['git_diff', 'git_show'])
}
