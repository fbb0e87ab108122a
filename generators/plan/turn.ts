// Lets one process at a time write to a workspace. Each announces itself with a folder, and then looks for others'.
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { isRunning } from '../../runtime/harness/is-running.ts'

const PREFIX = '.dsh-kit-plan-'
/** A process id may soon be another's, above all on Windows. No plan goes this long without touching its folder. */
const SILENCE_MS = 15_000

export interface Turn {
  /** This process's own folder. */
  readonly folder: string
  /** The folders of processes that were killed during their turn. */
  readonly abandoned: readonly string[]
}

export function turnFolders(root: string): string[] {
  return readdirSync(root)
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => join(root, name))
}

/** Waits until no other process is writing. Two that arrive together both step back, for different times. */
export function takeTurn(root: string): Turn {
  for (;;) {
    const folder = join(root, `${PREFIX}${process.pid}-${crypto.randomUUID().slice(0, 8)}`)
    mkdirSync(folder, { recursive: true })
    const others = turnFolders(root).filter((other) => other !== folder)
    if (others.every((other) => isAbandoned(other, Number.parseInt(basename(other).slice(PREFIX.length)))))
      return { folder, abandoned: others }
    removeTurnFolder(folder)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10 + Math.random() * 60)
  }
}

/** Whether the process that made this file or folder has ended. After `silenceMs`, one with its id is taken for another. */
export function isAbandoned(path: string, pid: number, silenceMs: number = SILENCE_MS): boolean {
  const touched = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
  return pid === process.pid || Math.abs(Date.now() - touched) > silenceMs || !isRunning(pid)
}

export function removeTurnFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  } catch {
    // On Windows a virus scanner may hold a file in it. The next command removes it.
  }
}
