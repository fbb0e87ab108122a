// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { type ClientContext, addDiffCards } from '@dsh-kit/runtime/host/client'

export const inject = ['slots']

export function apply(ctx: ClientContext): void {
  addDiffCards(ctx, ['git_show'])
}
