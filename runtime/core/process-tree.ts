// Ends a child process together with all that it started.
import { type ChildProcess, spawnSync } from 'node:child_process'
import { join } from 'node:path'

const TASKKILL_TIMEOUT_MS = 5000

/** The child must lead its own process group, except on Windows, where any signal ends the tree at once. */
export function signalTree(child: ChildProcess, signal: NodeJS.Signals): void {
  if (child.pid === undefined) return
  if (process.platform === 'win32') return endWindowsTree(child)
  try {
    process.kill(-child.pid, signal)
  } catch {
    // The group is already gone.
  }
}

function endWindowsTree(child: ChildProcess): void {
  // Windows soon gives the id of an ended process to another.
  if (child.exitCode !== null || child.signalCode !== null) return
  // By its full path: PATH may lack it, and the working folder may hold another. Synchronous, to work as dsh exits.
  const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
  const options = { stdio: 'ignore', windowsHide: true, timeout: TASKKILL_TIMEOUT_MS } as const
  if (spawnSync(taskkill, ['/pid', String(child.pid), '/t', '/f'], options).status !== 0) child.kill()
}
