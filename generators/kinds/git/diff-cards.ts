// The browser half of a package whose tools show their results as diffs.
import type { Description } from '../../description.ts'

/** Adds the files and manifest keys that draw these tools' cards. With no such tool, a package has no browser half. */
export function withDiffCards(description: Description, diffCards: readonly string[]): Description {
  if (diffCards.length === 0) return description
  return {
    ...description,
    diffCards,
    files: [
      ...description.files,
      { path: 'client/index.ts', template: 'git/client.ts' },
      { path: 'client/tsconfig.json', template: 'plugin/client-tsconfig.json' },
    ],
    manifest: { exports: { './client': './lib/client.js' }, dsh: { client: { platform: 'web', inject: [] } } },
  }
}
