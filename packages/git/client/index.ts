// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import type { ClientContext } from '@dsh-kit/runtime/host/client'
import { addDiffCards } from '@dsh-kit/runtime/host/client/cards'
import { addSettingsPage } from '@dsh-kit/runtime/host/client/settings'

export const inject = ['slots', 'locale', 'connection']

export function apply(ctx: ClientContext): void {
  addDiffCards(ctx, ['git_diff', 'git_show'])
  addSettingsPage(ctx, 'tool-git', { en: 'Git tools', zh: 'Git 工具集' })
}
