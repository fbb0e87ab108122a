import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import type * as Unbash from './unbash.ts'

let loaded: typeof Unbash | undefined

/** Loaded with `require`, because the host's guards cannot wait for an import. */
export function parser(): typeof Unbash {
  return (loaded ??= createRequire(import.meta.url)(fileURLToPath(new URL('./unbash.ts', import.meta.url))))
}
