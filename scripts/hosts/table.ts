import { TESTED_HOST } from '../../runtime/host/versions.ts'

/** Package names without `@deepseek-ai/`, by their exact version. */
export type PackageSet = Readonly<Record<string, readonly string[]>>

/**
 * The later hosts whose real tool pipeline the tests run on. Each is the part of that dsh which could be installed,
 * filled up from an earlier one. docs/hosts.md says what that leaves untested.
 */
export const LATER_HOSTS: Readonly<Record<string, PackageSet>> = {
  '0.1.5': {
    '4.0.2': ['cordis'],
    '3.18.2': ['schemastery'],
    '0.1.5-rc.2': [
      'dsh-agent',
      'dsh-brand',
      'dsh-credentials',
      'dsh-llm',
      'dsh-sandbox',
      'dsh-sandbox-local',
      'dsh-sandbox-policy',
      'dsh-scope',
      'dsh-session',
      'dsh-session-projection',
      'dsh-skill',
      'dsh-system-prompt',
      'dsh-timeout',
      'dsh-tools',
      'dsh-typert-protocol',
      'dsh-user-approval',
    ],
    '0.1.0-rc.8': ['dsh-tool-call-timeout-policy'],
  },
  '0.2.0': {
    '4.0.4': ['cordis'],
    '3.18.4': ['schemastery'],
    '0.2.0-rc.2': [
      'dsh-agent',
      'dsh-brand',
      'dsh-credentials',
      'dsh-llm',
      'dsh-session',
      'dsh-timeout',
      'dsh-tools',
      'dsh-typert-protocol',
      'dsh-user-approval',
    ],
    '0.1.5-rc.2': [
      'dsh-sandbox',
      'dsh-sandbox-local',
      'dsh-sandbox-policy',
      'dsh-scope',
      'dsh-session-projection',
      'dsh-skill',
      'dsh-system-prompt',
    ],
    '0.1.0-rc.8': ['dsh-tool-call-timeout-policy'],
  },
}

/** The first is the whole dsh that a workspace depends on. */
export const TESTED_HOSTS: readonly string[] = [TESTED_HOST, ...Object.keys(LATER_HOSTS)]
