// Notes what a command does while the gate reads it. Working out what that may write waits until the rules let it run.
import type { GitObserver } from '../../gate/git/guard.ts'
import { onlyReads } from '../../gate/shell/programs/bystanders.ts'
import type { Call, Shell } from '../../gate/shell/shell.ts'
import { isKnown } from '../../gate/shell/text.ts'

const MOST_EARLIER_FOLDERS = 8

/** Where a step runs. */
export interface Place {
  readonly folder: string
  /** Set when the shell has since moved to a folder that only running the command would show. */
  readonly isLost: boolean
  /** The folders that the shell came through, the latest first. */
  readonly earlier: readonly string[]
}

export type Step = { readonly place: Place } & (
  | { readonly kind: 'git'; readonly argv: readonly string[]; readonly workTree: string | undefined }
  | { readonly kind: 'program'; readonly word: string; readonly call: Call; readonly isLauncher: boolean }
  | { readonly kind: 'output'; readonly path: string; readonly isKnown: boolean }
)

export class StepRecorder implements GitObserver {
  readonly steps: Step[] = []

  onGit(argv: readonly string[], shell: Shell, workTree: string | undefined): void {
    const place = placeOf(shell)
    if (place) this.steps.push({ kind: 'git', place, argv, workTree })
  }

  onOther(word: string, call: Call, shell: Shell): void {
    const place = !onlyReads(call.name, call.args) && placeOf(shell)
    if (place) this.steps.push({ kind: 'program', place, word, call, isLauncher: shell.isNotable(word) })
  }

  onOutput(path: string, text: string, shell: Shell): void {
    const place = placeOf(shell)
    if (place) this.steps.push({ kind: 'output', place, path, isKnown: isKnown(text) })
  }
}

/** Undefined in a remote workspace. */
function placeOf(shell: Shell): Place | undefined {
  if (shell.cwd === undefined) return undefined
  const earlier: string[] = []
  for (
    let from = shell.folderBefore(shell.cwd);
    from && earlier.length < MOST_EARLIER_FOLDERS;
    from = shell.folderBefore(from)
  )
    earlier.push(from)
  return { folder: shell.cwd, isLost: shell.hasLostFolder, earlier }
}
