import { ToolError } from '../../core/errors.ts'
import type { ProcessResult } from '../../core/process.ts'
import { maskSecrets, messageText } from './message.ts'

export interface Failure {
  readonly reason: string
  /** Git's words, then the next step. */
  readonly message: string
}

export const LOCK_IS_HELD = 'Another git process holds the lock. Try again; if it stays, ask the user.'

/** Matched against git's own line starts, so that a branch or file with a telling name cannot mislead. */
const CAUSES: readonly (readonly [reason: string, sign: RegExp, remedy: string])[] = [
  [
    'auth',
    /^fatal: (Authentication failed|could not read (Username|Password)|unable to get password|unable to access .* error: 40[13]$)|^\S+ Permission denied \(|^Host key verification failed/m,
    'Authentication failed, and no prompt can be answered here. Ask the user to set up a credential helper or an SSH agent.',
  ],
  [
    'missing-ref',
    /^fatal: couldn't find remote ref /m,
    'The remote has no such branch. Give its name without the remote.',
  ],
  [
    'unreachable',
    /^fatal: (unable to (access|connect|look up) |Could not read from remote |repository '.*' not found)/m,
    'The remote could not be reached. Check its name and URL with git_remote.',
  ],
  [
    'not-fast-forward',
    /^fatal: Not possible to fast-forward/m,
    'The branches have diverged. To make a merge commit, set ffOnly to false.',
  ],
  [
    'local-changes',
    /^error: ([Yy]our local changes |cannot rebase: You)/m,
    'Nothing was changed. Commit or stash the local changes first, with git_commit or git_stash.',
  ],
  [
    'local-changes',
    /^error: (The following untracked working tree files |Updating the following directories would lose )/m,
    'These files are untracked or ignored, so git has no copy of them. Move them aside first.',
  ],
  ['local-changes', /^fatal: '.*' contains modified or untracked files/m, 'Commit or stash the changes there first.'],
  [
    'conflict',
    /^error: ([\w-]+ is not possible because you have unmerged|you need to resolve your current index)/m,
    'Resolve the conflicts that git_status lists, by editing and git_stage, or by git_restore with side.',
  ],
  [
    'unrelated-histories',
    /^fatal: refusing to merge unrelated/m,
    'They share no commit. Check the branch and remote. In a shallow clone, run git_fetch with unshallow.',
  ],
  ['partial', /^fatal: cannot do a partial commit/m, 'Stage the files with git_stage, then commit without paths.'],
  [
    'in-use',
    /^(error: [Cc]annot delete branch|fatal:) '.*' (is already )?(checked out at|used by worktree at) /m,
    'A checkout is on that branch. Work there, with its folder as repoDir, or switch it to another with git_checkout.',
  ],
  [
    'identity',
    /^\*\*\* Please tell me who you are/m,
    'Ask the user to set user.name and user.email; do not invent them.',
  ],
  [
    'signing',
    /^error: (gpg failed to sign|unable to sign the tag)|^fatal: failed to write commit object/m,
    'If signing failed, ask the user to unlock their key; no prompt can be answered here.',
  ],
  ['locked', /^(fatal|error): .*Unable to create '.*\.lock': File exists/m, LOCK_IS_HELD],
  [
    'unknown-revision',
    /^fatal: (bad (revision|object)|ambiguous argument|invalid reference|log for '.*' only has|Failed to resolve|malformed object name|Invalid (revision range|symmetric))|^merge: .* - not something we can merge/m,
    'Find the name with git_branch, git_tag or git_log; git_fetch brings remote ones. A file goes in a path parameter.',
  ],
  ['unknown-path', /^fatal: (pathspec .* did not match|no such path )/m, 'Give paths as git_status lists them.'],
  ['unknown-path', /^fatal: Cannot lstat /m, 'That file is not in the working tree. Pass rev, such as HEAD.'],
  [
    'bare',
    /^fatal: this operation must be run in a work tree/m,
    'This repository is bare. Pass a checkout as repoDir.',
  ],
  [
    'denied',
    /: (Permission denied|Read-only file system|Operation not permitted)$/m,
    "If that path is outside the workspace, dsh's sandbox may have blocked it. Tell the user.",
  ],
]

/** `fallback` is the next step when the cause is none of git's own. */
export function failureOf({ exitCode, stdout, stderr }: ProcessResult, fallback = ''): Failure {
  const [reason, , remedy] = CAUSES.find(([, sign]) => sign.test(stderr)) ?? ['failed', undefined, fallback]
  // For these, git goes on to advise what only the user should do: deleting the lock, or choosing a name.
  const printed =
    reason === 'locked' || reason === 'identity' ? (stderr.match(/^(fatal|error): .*/gm) ?? []) : [stdout, stderr]
  const said = messageText(...printed) || `git ended with ${exitCode === null ? 'a signal' : `status ${exitCode}`}.`
  return { reason, message: `${said}\n${remedy}`.trimEnd() }
}

export function gitError(result: ProcessResult, fallback?: string): ToolError {
  const { reason, message } = failureOf(result, fallback)
  return new ToolError(`GIT_${reason.toUpperCase().replaceAll('-', '_')}`, message)
}

/** The paths that git says match no file that it knows. */
export function unmatchedPaths({ stderr }: ProcessResult): string[] {
  return [...stderr.matchAll(/^error: pathspec '(?::\([^)]*\))?(.*?)' did not match/gms)].map(([, path = '']) => path)
}

export function invalidArgument(problem: string, remedy: string): ToolError {
  return new ToolError('INVALID_ARGS', maskSecrets(problem), remedy)
}
