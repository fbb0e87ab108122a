// What `rename` and `remove` share.
import type { Prepared } from '../generator.ts'
import type { Relocation } from '../plan/relocation.ts'
import { type Workspace, packageFolders } from '../workspace.ts'
import type { Answers, Question } from './ask.ts'

export function packageQuestion(workspace: Workspace, message: string): Question {
  const choices = async (): Promise<{ name: string; value: string }[]> =>
    packageFolders(workspace).map((folder) => ({ name: folder, value: folder }))
  return { flag: 'package', positional: true, message, choices }
}

/** The lockfile lists each package by its folder, so an install follows. */
export function relocated({ root }: Workspace, { plan, notes }: Relocation, flags: Answers): Prepared {
  const afterwards = { install: !flags['no-install'], message: notes.join('\n') }
  return { root, plan, isDryRun: Boolean(flags['dry-run']), afterwards }
}
