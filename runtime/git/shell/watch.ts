// The snapshot under one shell command.
import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf } from '../../core/errors.ts'
import type { GatedCall, Objection, Watch } from '../../core/gate.ts'
import { isRecord } from '../../core/schema.ts'
import { shorten } from '../../core/text.ts'
import { UNSAVED_WORK } from '../../gate/git/rules.ts'
import { commandsIn } from '../../gate/hook/commands.ts'
import { refusalOf } from '../../gate/hook/refusal.ts'
import type { PolicyConfig } from '../../gate/policy.ts'
import { UNKNOWN } from '../../gate/shell/text.ts'
import { maskSecrets } from '../run/message.ts'
import { worktreesNamed } from '../snapshot/endangered.ts'
import { someOf } from '../snapshot/names.ts'
import { ANY_EFFECT, type Reach } from '../snapshot/reach.ts'
import { Snapshot, repositoryAround } from '../snapshot/snapshot.ts'
import type { SnapshotConfig } from '../snapshot/store.ts'
import { usesGit } from './scripts.ts'
import type { Trace } from './trace.ts'

const LONGEST_DESCRIPTION = 160
const SEARCH_DEPTH = 3
const MOST_FOLDERS_SEARCHED = 2000
const RUNS_ON = /(?<![&>|<]|^|[;\n])\s*&(?![&>])|\b(nohup|setsid|tmux|screen|start-job|start-process)\b/i

export interface NetConfig extends SnapshotConfig, PolicyConfig {
  readonly gitPath: string
}

export class ShellWatch implements Watch {
  readonly mayOutlast: boolean
  readonly #call: GatedCall
  readonly #trace: Trace
  readonly #config: NetConfig
  readonly #command: string
  #snapshot: Snapshot | undefined
  #problem: string | undefined

  constructor(call: GatedCall, trace: Trace, config: NetConfig) {
    this.#call = call
    this.#trace = trace
    this.#config = config
    this.#command = commandsIn(call.arguments)[0] ?? ''
    const isBackground = isRecord(call.arguments) && call.arguments.run_in_background === true
    this.mayOutlast = isBackground || call.toolName.includes('terminal') || RUNS_ON.test(this.#command)
  }

  async begin(signal: AbortSignal = new AbortController().signal): Promise<Objection | undefined> {
    const config = this.#config
    const { workspace = '', confine } = this.#call
    const reaches = await allReaches(this.#trace)
    const call = shorten(maskSecrets(this.#command.slice(0, 1000)).replace(/\s+/g, ' '), LONGEST_DESCRIPTION)
    const home = repositoryAround(workspace)?.root
    this.#snapshot = new Snapshot({ call, home, config, gitPath: config.gitPath, signal, confine })
    try {
      const unsaved = await this.#snapshot.cover(reaches)
      return unsaved.length > 0 ? this.#objection(someOf(unsaved)) : undefined
    } catch (error) {
      signal.throwIfAborted()
      this.#snapshot = undefined
      this.#problem = `No snapshot could be taken before this command, so git_undo cannot undo it: ${messageOf(error)}`
      const isRisky = reaches.some((reach) => reach.discards?.length || reach.overwrites || reach.removesWorktree)
      return isRisky
        ? this.#objection(`any uncommitted work, as no snapshot can be taken (${messageOf(error)})`)
        : undefined
    }
  }

  async hasChanged(): Promise<boolean> {
    return (await this.#snapshot?.hasChanged()) ?? true
  }

  async end(): Promise<string | undefined> {
    const note = (await this.#snapshot?.close()) ?? this.#problem
    this.#snapshot = this.#problem = undefined
    return note
  }

  /** The user is asked whatever the general policy is, since that assumes that there is a snapshot. */
  #objection(what: string): Objection | undefined {
    const decision = this.#config.rules?.[UNSAVED_WORK.id] ?? 'ask'
    if (decision === 'allow') return undefined
    const where = repositoryAround(this.#trace.reaches[0]?.folder ?? this.#call.workspace ?? '')?.root
    const loss = `what no snapshot could save in ${where}: ${what}`
    const section = `Rule ${UNSAVED_WORK.id} applies.\nIt may lose ${loss}.\nInstead: ${UNSAVED_WORK.instead}.`
    return {
      decision,
      question: () => `\`${shorten(this.#command, 200)}\` may lose for good ${loss}. (Rule ${UNSAVED_WORK.id}.)`,
      refusal: (cause) => refusalOf([section], cause),
    }
  }
}

async function allReaches({ reaches, scripts, outputs, isFolderUnknown, hasOtherWriter }: Trace): Promise<Reach[]> {
  const all = [...reaches]
  for (const script of scripts) if (await usesGit(script)) all.push({ folder: script.folder, ...ANY_EFFECT })
  if (all.length === 0) return []
  if (isFolderUnknown) {
    const others = await repositoriesNear(reaches[0]?.folder ?? '')
    all.push(...others.flatMap((folder) => reaches.map((reach) => ({ ...reach, folder }))))
  }
  return [...outputs, ...all].map((reach, at, list) => ({
    ...afterOthers(reach, list.slice(0, at)),
    hasCompany: hasOtherWriter,
  }))
}

function afterOthers(reach: Reach, earlier: readonly Reach[]): Reach {
  const { discards = [] } = reach
  // What an earlier `git add` made tracked goes with the edits.
  const takesUntracked = discards.includes('edited') && earlier.some(({ movesWork }) => movesWork)
  return {
    ...reach,
    discards: takesUntracked ? [...discards, 'untracked'] : reach.discards,
    followsCheckout: earlier.some(({ revisions }) => revisions),
  }
}

/** Where a folder that is computed may lead: the repositories below this one, and its other worktrees. */
async function repositoriesNear(start: string): Promise<string[]> {
  const own = repositoryAround(start)
  const found = own ? worktreesNamed(own, start, UNKNOWN).map(({ root }) => root) : []
  let level = [start]
  for (let depth = 0; depth < SEARCH_DEPTH; depth++) {
    const children = await Promise.all(level.map(subfolders))
    level = children.flat().slice(0, MOST_FOLDERS_SEARCHED)
    found.push(...level.filter((folder) => existsSync(join(folder, '.git'))))
  }
  return found
}

async function subfolders(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => [])
  return entries
    .filter((entry) => entry.isDirectory() && entry.name !== '.git' && entry.name !== 'node_modules')
    .map(({ name }) => join(folder, name))
}
