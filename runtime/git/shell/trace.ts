// Collects, while the gate reads a command, every way in which git or its output may write.
import { dirname, resolve } from 'node:path'
import type { GitObserver } from '../../gate/git/guard.ts'
import { ONLY_READS } from '../../gate/shell/programs/bystanders.ts'
import type { Call, Shell } from '../../gate/shell/shell.ts'
import { isKnown } from '../../gate/shell/text.ts'
import { ANY_EFFECT, type Reach, reachOf } from '../snapshot/reach.ts'

/** Git with a command that can lose work, as a script in any language would spell it. */
export const MENTIONS_GIT: RegExp =
  /\bgit(\.exe)?['",\s]+(-[cC]\b|--git-dir|(am|apply|branch|checkout|cherry-pick|clean|commit|merge|pull|rebase|reset|restore|revert|rm|sparse-checkout|stash|submodule|switch|tag|update-ref|worktree)\b)/

const INTERPRETER = /^((ba|z|da|k)?sh|source|\.|pwsh|powershell|python[\d.]*|py|node|tsx|deno|bun|ruby|perl|php)$/
const SCRIPT_FILES: Readonly<Record<string, string>> = {
  make: 'Makefile',
  just: 'justfile',
  npm: 'package.json',
  pnpm: 'package.json',
  yarn: 'package.json',
}
/** A long command repeats itself, and each reach costs time. */
const MOST_REACHES = 64

export class Trace implements GitObserver {
  readonly reaches: Reach[] = []
  /** Files on disk that the command runs. They count if they turn out to use git. */
  readonly scripts: { folder: string; file: string }[] = []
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
    const script = INTERPRETER.test(name) ? args.find((arg) => !arg.startsWith('-')) : /[/\\]/.test(word) && word
    const file = script || (Object.hasOwn(SCRIPT_FILES, name) && SCRIPT_FILES[name])
    if (file && this.scripts.length < MOST_REACHES) this.scripts.push({ folder, file: resolve(folder, file) })
    // The gate follows a launcher to what it runs.
    if (shell.isNotable(word) && !/^(npm|pnpm|yarn|bun|npx|uv|poetry)$/.test(name)) return
    this.hasOtherWriter = true
    const takesGitOutput = this.#hasRunGit && (stdin !== undefined || !args.every(isKnown))
    const namesGit = name !== 'gh' && MENTIONS_GIT.test([...args, stdin].join(' '))
    if (takesGitOutput || namesGit) this.#add({ folder, ...ANY_EFFECT }, shell)
  }

  onOutput(path: string, text: string, shell: Shell): void {
    const folder = shell.cwd
    if (folder === undefined || /^[/\\]dev[/\\]|[/\\](nul|\d|-)$/i.test(path)) return
    this.hasOtherWriter = true
    if (!this.#hasRunGit || (isKnown(text) && this.reaches.length === 0)) return
    this.#add(isKnown(path) ? { folder: dirname(path), overwrites: [path] } : { folder, ...ANY_EFFECT }, shell)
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
