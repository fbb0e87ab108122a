// Collects, while the gate reads a command, every way in which git or its output may write.
import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import type { GitObserver } from '../../gate/git/guard.ts'
import { onlyReads } from '../../gate/shell/programs/bystanders.ts'
import type { Call, Shell } from '../../gate/shell/shell.ts'
import { isKnown } from '../../gate/shell/text.ts'
import { reachOf } from '../snapshot/commands.ts'
import { ANY_EFFECT, type Reach } from '../snapshot/reach.ts'
import { mentionsGit, reachesIn } from './mentions.ts'
import { type Script, isInterpreter, scriptsRunBy } from './scripts.ts'

/** A long command repeats itself, and each reach costs time. */
const MOST_REACHES = 64
/** A device. PowerShell's `$null` is no name at all, and so comes out as the folder. */
const NO_FILE = /^(\w:)?[/\\]dev[/\\]|[/\\]nul$/i

/** Their texts often quote git. Only a few of their commands run it. */
const FORGE_CLIENTS = new Set(['gh', 'glab'])
const CHANGES_CHECKOUT = /^((pr|mr) (checkout|merge|close)|co|repo sync|issue develop)\b/

export class Trace implements GitObserver {
  readonly reaches: Reach[] = []
  /** Files on disk that the command runs. They count if they turn out to use git. */
  readonly scripts: Script[] = []
  /** The files that the command's redirections write. */
  readonly outputs: Reach[] = []
  /** The folders to which git is told to write its files, each with the folder of its repository. */
  readonly workTrees: Map<string, string> = new Map()
  /** Set when git writes in a folder that only running the command would show. */
  isFolderUnknown = false
  /** Set when a program other than git may write too. */
  hasOtherWriter = false
  #hasRunGit = false
  #hasSavedGitOutput = false
  #mayHaveMadeFolders = false

  onGit(argv: readonly string[], shell: Shell, workTree: string | undefined): void {
    this.#hasRunGit = true
    const reach = shell.cwd === undefined ? undefined : reachOf(shell.cwd, argv)
    if (workTree && (reach?.discards || reach?.revisions)) this.workTrees.set(workTree, reach.folder)
    this.#add(reach, shell)
    const unmoved = reach && folderIfMovesFail(shell)
    const there = unmoved ? reachOf(unmoved, argv) : undefined
    // After `git clone x && cd x` the move will hardly fail, so only the routine files are saved.
    this.#add(there && this.#mayHaveMadeFolders ? { ...there, discards: undefined, fetches: undefined } : there, shell)
    this.#mayHaveMadeFolders ||= /^(clone|init|worktree|submodule)$/.test(argv[0] ?? '')
  }

  onOther(word: string, { name, args, stdin }: Call, shell: Shell): void {
    const folder = shell.cwd
    if (folder === undefined || onlyReads(name, args)) return
    if (this.scripts.length < MOST_REACHES) this.scripts.push(...scriptsRunBy(word, name, args, folder))
    // The gate follows a launcher to what it runs.
    if (shell.isNotable(word) && !/^(npm|pnpm|yarn|bun|npx|uv|poetry)$/.test(name)) return
    this.hasOtherWriter = this.#mayHaveMadeFolders = true
    const takesGitOutput = this.#hasRunGit && (this.#hasSavedGitOutput || stdin !== undefined || !args.every(isKnown))
    const text = [...args, stdin].join(' ')
    if (isInterpreter(name)) for (const reach of reachesIn(text, folder)) this.#add(reach, shell)
    const usesGit = FORGE_CLIENTS.has(name) ? CHANGES_CHECKOUT.test(text) : !isInterpreter(name) && mentionsGit(text)
    if (takesGitOutput || usesGit) this.#add({ folder, ...ANY_EFFECT }, shell)
  }

  onOutput(path: string, text: string, shell: Shell): void {
    const folder = shell.cwd
    if (folder === undefined || path === folder || NO_FILE.test(path)) return
    const reach = isKnown(path) ? { folder: dirname(path), overwrites: [path] } : { folder, ...ANY_EFFECT }
    const isGitOutput = this.#hasRunGit && !isKnown(text)
    this.#hasSavedGitOutput ||= isGitOutput
    if (isGitOutput) this.#add(reach, shell)
    else if (this.outputs.length < MOST_REACHES) this.outputs.push(reach)
    else this.hasOtherWriter = true
  }

  #add(reach: Reach | undefined, shell: Shell): void {
    if (!reach) return
    this.isFolderUnknown ||= shell.hasLostFolder
    const isNew = (): boolean => !this.reaches.some(({ folder }) => folder === reach.folder)
    const hasRoom = this.reaches.length < MOST_REACHES || (this.reaches.length < 2 * MOST_REACHES && isNew())
    if (hasRoom) this.reaches.push(shell.hasLostFolder ? { ...reach, within: undefined } : reach)
    else this.hasOtherWriter = true
  }
}

/** After `cd app; git reset`, git runs where the shell was if there is no such folder. */
function folderIfMovesFail(shell: Shell): string | undefined {
  const tried = new Set<string>()
  let folder = shell.cwd
  while (folder !== undefined && !tried.has(folder) && shell.folderBefore(folder) && !existsSync(folder)) {
    tried.add(folder)
    folder = shell.folderBefore(folder)
  }
  return folder === shell.cwd ? undefined : folder
}
