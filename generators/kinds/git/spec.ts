import { z } from 'zod'
import type { PropertySpecs } from '../../../runtime/core/schema.ts'
import { exampleFields, toolFields } from '../../spec/fields.ts'
import { POLICY_CONFIG } from '../../spec/policy.ts'
import { choice, section } from '../../spec/section.ts'

/** The exports of runtime/git/operations.ts, which is too much to load for its names. */
export const OPERATIONS = [
  'status',
  'diff',
  'log',
  'show',
  'blame',
  'branch',
  'remote',
  'stage',
  'unstage',
  'commit',
  'stash',
  'checkout',
  'restore',
  'merge',
  'revert',
  'cherryPick',
  'tag',
  'worktree',
  'fetch',
  'pull',
  'push',
  'undo',
] as const

const MAX_TIMEOUT_MS = 86_400_000

export const SHARED_PARAMETERS: PropertySpecs = {
  repoDir: { type: 'string', description: 'Default: the workspace.' },
}

export const SHARED_OUTPUT: PropertySpecs = {
  repoDir: { type: 'string', required: true, description: "The repository's root. Paths are relative to it." },
  undo: { type: 'string', description: 'Set if the call removed work.' },
}

/** What the tools share with the git gate. */
export const SNAPSHOT_CONFIG: PropertySpecs = {
  gitPath: { type: 'string', default: 'git', description: 'The git program.' },
  snapshotMaxMb: {
    type: 'integer',
    minimum: 1,
    default: 2000,
    description: 'The most space that the snapshots for git_undo take in the DSH home, in megabytes.',
  },
  snapshotMaxDays: { type: 'integer', minimum: 1, default: 14, description: 'How long git_undo can undo a call.' },
}

export function sharedConfig(timeoutMs: number): PropertySpecs {
  return {
    workDir: {
      type: 'string',
      default: '',
      description: "Where to look for the repository, in place of the agent's workspace.",
    },
    ...SNAPSHOT_CONFIG,
    ...POLICY_CONFIG,
    timeoutMs: {
      type: 'integer',
      minimum: 1,
      maximum: MAX_TIMEOUT_MS,
      default: timeoutMs,
      description: 'How long git and its hooks may run in one call.',
    },
    maxOutputBytes: {
      type: 'integer',
      minimum: 4000,
      default: 30_000,
      description: 'The most text that the model gets from one call.',
    },
  }
}

const example = section({
  ...exampleFields,
  commits: z
    .array(section({ message: z.string(), files: exampleFields.files }))
    .optional()
    .describe('The history of the branch main, oldest first. `files` are written after it, and not committed.'),
  setup: z
    .array(z.array(z.string()).min(1))
    .optional()
    .describe('Git commands to run last, each a list of arguments. The remote origin exists, and is empty.'),
})

// A git tool asks by its own rules, which look at each call.
const { effect: _effect, askBefore: _askBefore, ...base } = toolFields('git')
export const gitSpec = section({
  ...base,
  operation: choice(OPERATIONS).optional().describe("One of the kit's own operations, in place of src/handler.ts."),
  output: base.output.unwrap().default({ type: 'object', additionalProperties: true }).describe('An object.'),
  timeoutMs: z.int().min(1).max(MAX_TIMEOUT_MS).default(120_000).describe('The default of the timeoutMs config.'),
  concurrencySafe: base.concurrencySafe.describe('Whether it only reads. If not, its calls queue per repository.'),
  examples: z.array(example).default([]).describe('Each becomes a test in a new repository, and a part of the README.'),
})

export type GitSpec = z.output<typeof gitSpec>
