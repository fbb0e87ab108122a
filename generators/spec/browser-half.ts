// What dsh web loads of a package: diff cards, a settings page, and the author's own client.
import type { Description, FileDescription } from '../description.ts'

/** The emitted entry of a package whose author has client/index.ts. It runs theirs too. */
export const SHARED_CLIENT_ENTRY = 'client/entry.ts'

const SETTINGS_UI = '@deepseek-ai/dsh-client-ui-settings'

export function withBrowserHalf(description: Description, hasOwnClient: boolean, hasPage: boolean): Description {
  const hasEmittedPart = hasPage || (description.diffCards ?? []).length > 0
  if (!hasOwnClient && !hasEmittedPart) return description
  const files: FileDescription[] = [
    { path: 'client/tsconfig.json', template: 'plugin/client-tsconfig.json', isStarter: hasOwnClient },
  ]
  if (hasOwnClient) files.push({ path: 'client/index.ts', template: 'plugin/client.ts', isStarter: true })
  if (hasEmittedPart)
    files.push({ path: hasOwnClient ? SHARED_CLIENT_ENTRY : 'client/index.ts', template: 'shared/client.ts' })
  const { exports, dsh } = description.manifest ?? {}
  const client = { platform: 'web', inject: hasOwnClient || hasPage ? [SETTINGS_UI] : [] }
  return {
    ...description,
    files: [...description.files, ...files],
    manifest: { exports: { ...exports, './client': './lib/client.js' }, dsh: { ...dsh, client } },
  }
}
