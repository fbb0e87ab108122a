import { fileURLToPath } from 'node:url'
import type { InstalledHost } from './install.ts'

/** What scripts/vitest.config.ts is told, in the variable DSH_KIT_TESTS. */
export interface TestPlan {
  readonly hosts: readonly InstalledHost[]
  /** A workspace's own vitest config, which each host's project extends. */
  readonly extends?: string
  /** The one package whose tests run. */
  readonly only?: string
  /** For a package's folder, where its tarball is unpacked. Its tests then import that copy of lib/. */
  readonly unpacked?: Readonly<Record<string, string>>
}

export interface VitestRun {
  readonly args: readonly string[]
  readonly env: NodeJS.ProcessEnv
}

export function vitestFor(root: string, plan: TestPlan): VitestRun {
  return {
    args: ['run', '--root', root, '--config', fileURLToPath(new URL('../vitest.config.ts', import.meta.url))],
    env: { DSH_KIT_TESTS: JSON.stringify(plan) },
  }
}
