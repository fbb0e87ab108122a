// The browser half of a package whose tools show their results as diffs.
import type { Emission } from '../kind.ts'
import { render } from './template.ts'

/** Adds the files and manifest keys that draw these tools' cards. With no such tool, a package has no browser half. */
export function withDiffCards(emission: Emission, diffCards: readonly string[]): Emission {
  if (diffCards.length === 0) return emission
  return {
    ...emission,
    diffCards,
    emitted: {
      ...emission.emitted,
      'client/index.ts': render('git/client.ts', { diffCards }),
      'client/tsconfig.json': render('plugin/client-tsconfig.json', {}),
    },
    manifest: { exports: { './client': './lib/client.js' }, dsh: { client: { platform: 'web', inject: [] } } },
  }
}
