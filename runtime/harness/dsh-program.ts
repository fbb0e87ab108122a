// Says how to start a dsh: the workspace's own, or the one that a user names with `--dsh`.
import { existsSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, dirname, join, resolve } from 'node:path'
import { findProgram } from '../core/program.ts'

/** A file to start, and the arguments that come before dsh's own. The file may be a `.cmd`. */
export type DshProgram = readonly [file: string, ...args: string[]]

const SCRIPT = /\.[cm]?js$/i

export function workspaceDsh(node: string = process.execPath): DshProgram {
  return [node, join(dirname(createRequire(import.meta.url).resolve('@deepseek-ai/dsh/package.json')), 'lib/bin.js')]
}

/**
 * Finds a path from `cwd`, or a name on PATH. pnpm puts a workspace's own commands first on PATH, and dsh is one of
 * them, so a name skips those of `workspaceRoot`.
 */
export function findDsh(program: string, cwd: string, workspaceRoot: string): DshProgram | undefined {
  const path = resolve(cwd, program)
  if (SCRIPT.test(program) && existsSync(path)) return [process.execPath, path]
  const file = findProgram(program, cwd, { PATH: pathOutside(workspaceRoot) })
  return file ? [file] : undefined
}

function pathOutside(workspaceRoot: string): string {
  const own = real(join(workspaceRoot, 'node_modules/.bin'))
  const folders = (process.env.PATH ?? '').split(delimiter)
  return folders.filter((folder) => real(folder) !== own).join(delimiter)
}

function real(folder: string): string {
  return existsSync(folder) ? realpathSync.native(folder) : folder
}

/** Call it after the program has run `--profile headless --dump-config` with this new home. */
export function checkHonoursHome(program: DshProgram, home: string): void {
  if (existsSync(join(home, 'profiles/headless'))) return
  throw new Error(
    `${program.join(' ')} is not dsh, or it ignores DSH_HOME and would change your own set-up. ` +
      'Name dsh itself, or its lib/bin.js, and not a launcher.',
  )
}
