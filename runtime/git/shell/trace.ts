// Collects, while the gate reads a command, every way in which git or its output may write.
import { dirname } from 'node:path'
import type { GitObserver } from '../../gate/git/guard.ts'
import { ONLY_READS } from '../../gate/shell/programs/bystanders.ts'
import type { Call, Shell } from '../../gate/shell/shell.ts'
import { isKnown } from '../../gate/shell/text.ts'
import { ANY_EFFECT, type Reach, reachOf } from '../snapshot/reach.ts'
import { MENTIONS_GIT, type Script, scriptRunBy } from './scripts.ts'

/** A long command repeats itself, and each reach costs time. */
const MOST_REACHES = 64
/** A device or a descriptor. PowerShell's `$null` is no name at all, and so comes out as the folder. */
const NO_FILE = /^(\w:)?[/\\]dev[/\\]|[/\\](nul|\d|-)$/i

export class Trace implements GitObserver {
  readonly reaches: Reach[] = []
  /** Files on disk that the command runs. They count if they turn out to use git. */
  readonly scripts: Script[] = []
  /** The files that the command's redirections write. */
  readonly outputs: Reach[] = []
  /** Set when git writes in a folder that only running the command would show. */
  isFolderUnknown = false
  /** Set when a program other than git may write too. */
  hasOtherWriter = false
  #hasRunGit = false

  onGit(argv: readonly string[], shell: Shell): void {
    this.#hasRunGit = true
    if (shell.cwd !== undefined) this.#add(reachOf(shell.cwd, argv), shell)
  }

  onOther(word: string, { name, args, stdin }: Call, shell: Shell): void {
    const folder = shell.cwd
    const editsInPlace = (name === 'sed' || name === 'yq') && args.some((arg) => /^(-\w*i|--in-?place)/.test(arg))
    if (folder === undefined || (ONLY_READS.has(name) && !editsInPlace)) return
    const script = scriptRunBy(word, name, args, folder)
    if (script && this.scripts.length < MOST_REACHES) this.scripts.push(script)
    // The gate follows a launcher to what it runs.
    if (shell.isNotable(word) && !/^(npm|pnpm|yarn|bun|npx|uv|poetry)$/.test(name)) return
    this.hasOtherWriter = true
    const takesGitOutput = this.#hasRunGit && (stdin !== undefined || !args.every(isKnown))
    const namesGit = name !== 'gh' && MENTIONS_GIT.test([...args, stdin].join(' '))
    if (takesGitOutput || namesGit) this.#add({ folder, ...ANY_EFFECT }, shell)
  }

  onOutput(path: string, text: string, shell: Shell): void {
    const folder = shell.cwd
    if (folder === undefined || path === folder || NO_FILE.test(path)) return
    const reach = isKnown(path) ? { folder: dirname(path), overwrites: [path] } : { folder, ...ANY_EFFECT }
    if (this.#hasRunGit && !isKnown(text)) this.#add(reach, shell)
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
