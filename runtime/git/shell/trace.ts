// Every way in which git or its output may write in one command.
import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { isKnown } from '../../gate/shell/text.ts'
import { reachOf } from '../snapshot/commands.ts'
import { ANY_EFFECT, type Reach } from '../snapshot/reach.ts'
import { mentionsGit, reachesIn } from './mentions.ts'
import { type Script, isInterpreter, scriptsRunBy } from './scripts.ts'
import type { Place, Step } from './steps.ts'

/** A long command repeats itself, and each reach costs time. */
const MOST_REACHES = 64
/** A device. PowerShell's `$null` is no name at all, and so comes out as the folder. */
const NO_FILE = /^(\w:)?[/\\]dev[/\\]|[/\\]nul$/i
/** The gate follows a launcher to what it runs, but these have commands of their own too. */
const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun|npx|uv|poetry)$/
/** Their texts often quote git. Only a few of their commands run it. */
const FORGE_CLIENT = /^(gh|glab)$/
const CHANGES_CHECKOUT = /^((pr|mr) (checkout|merge|close)|co|repo sync|issue develop)\b/
const MAKES_FOLDERS = /^(clone|init|worktree|submodule)$/

type StepOf<Kind> = Extract<Step, { kind: Kind }>

export class Trace {
  readonly reaches: Reach[] = []
  /** Files on disk that the command runs. They count if they turn out to use git. */
  readonly scripts: Script[] = []
  /** The files that the command's redirections write. */
  readonly outputs: Reach[] = []
  /** The folders to which git is told to write its files, each with the folder of its repository. */
  readonly workTrees: [workTree: string, folder: string][] = []
  /** Set when git writes in a folder that only running the command would show. */
  isFolderUnknown = false
  /** Set when a program other than git may write too. */
  hasOtherWriter = false
  #hasRunGit = false
  #hasSavedGitOutput = false
  #mayHaveMadeFolders = false

  constructor(steps: readonly Step[]) {
    for (const step of steps) {
      if (step.kind === 'git') this.#addGit(step)
      else if (step.kind === 'program') this.#addProgram(step)
      else this.#addOutput(step)
    }
  }

  #addGit({ argv, place, workTree }: StepOf<'git'>): void {
    const reach = reachOf(place.folder, argv)
    if (reach) {
      this.#add(reach, place)
      this.#addIfMoveFails(argv, place)
      const writesFiles = !reach.touchesOnly && (reach.discards ?? reach.revisions)
      if (workTree && writesFiles && this.workTrees.length < MOST_REACHES) this.workTrees.push([workTree, place.folder])
    }
    this.#hasRunGit = true
    this.#mayHaveMadeFolders ||= MAKES_FOLDERS.test(argv[0] ?? '')
  }

  /** After `cd app; git reset`, git runs where the shell was if there is no such folder. */
  #addIfMoveFails(argv: readonly string[], place: Place): void {
    if (place.earlier.length === 0 || this.reaches.length >= MOST_REACHES || existsSync(place.folder)) return
    const folder = place.earlier.find((each) => existsSync(each))
    const reach = folder === undefined ? undefined : reachOf(folder, argv)
    // After `git clone x && cd x` the move will hardly fail, so only the routine files are saved.
    if (reach)
      this.#add(this.#mayHaveMadeFolders ? { folder: reach.folder, touchesOnly: reach.touchesOnly } : reach, place)
  }

  #addProgram({ word, call: { name, args, stdin }, isLauncher, place }: StepOf<'program'>): void {
    const { folder } = place
    if (this.scripts.length < MOST_REACHES) this.scripts.push(...scriptsRunBy(word, name, args, folder))
    if (isLauncher && !PACKAGE_MANAGER.test(name)) return
    this.hasOtherWriter = this.#mayHaveMadeFolders = true
    const text = [...args, stdin].join(' ')
    if (isInterpreter(name)) for (const reach of reachesIn(text, folder)) this.#add(reach, place)
    const usesGit = FORGE_CLIENT.test(name) ? CHANGES_CHECKOUT.test(text) : !isInterpreter(name) && mentionsGit(text)
    const takesGitOutput = this.#hasRunGit && (this.#hasSavedGitOutput || stdin !== undefined || !args.every(isKnown))
    if (usesGit || takesGitOutput) this.#add({ folder, ...ANY_EFFECT }, place)
  }

  #addOutput({ path, isKnown: isTextKnown, place }: StepOf<'output'>): void {
    const { folder } = place
    if (path === folder || NO_FILE.test(path)) return
    const reach = isKnown(path) ? { folder: dirname(path), overwrites: [path] } : { folder, ...ANY_EFFECT }
    const isGitOutput = this.#hasRunGit && !isTextKnown
    this.#hasSavedGitOutput ||= isGitOutput
    if (isGitOutput) this.#add(reach, place)
    else if (this.outputs.length < MOST_REACHES) this.outputs.push(reach)
    else this.hasOtherWriter = true
  }

  #add(reach: Reach, { isLost }: Place): void {
    this.isFolderUnknown ||= isLost
    const isNew = (): boolean => !this.reaches.some(({ folder }) => folder === reach.folder)
    // Beyond the limit there is still room for another folder, and for a command that discards.
    const isWeighty = (): boolean => isNew() || (reach.discards?.length ?? 0) > 0
    const hasRoom = this.reaches.length < MOST_REACHES || (this.reaches.length < 2 * MOST_REACHES && isWeighty())
    if (hasRoom) this.reaches.push(isLost ? { ...reach, within: undefined } : reach)
    else this.hasOtherWriter = true
  }
}
