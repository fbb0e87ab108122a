// The snapshots under one shell command.
import { existsSync, readdirSync } from 'node:fs'
import { messageOf } from '../../core/errors.ts'
import type { GatedCall, Objection, Stretch, Watch } from '../../core/gate.ts'
import { isRecord } from '../../core/schema.ts'
import { shorten } from '../../core/text.ts'
import { UNSAVED_WORK } from '../../gate/git/rules.ts'
import { commandsIn } from '../../gate/hook/commands.ts'
import { refusalOf } from '../../gate/hook/refusal.ts'
import type { PolicyConfig } from '../../gate/policy.ts'
import { someOf } from '../names.ts'
import { maskSecrets } from '../run/message.ts'
import { repositoryAround } from '../run/repository.ts'
import type { Reach } from '../snapshot/reach.ts'
import { Snapshot } from '../snapshot/snapshot.ts'
import type { SnapshotConfig } from '../snapshot/store.ts'
import { allReaches, otherWorkTrees } from './all-reaches.ts'
import type { Trace } from './trace.ts'

const LONGEST_DESCRIPTION = 160
const RUNS_ON = /(?<![&>|<]|^|[;\n])\s*&(?![&>])|\b(nohup|setsid|tmux|screen|start-job|start-process)\b/i
const WAITS = /\b(sleep|wait|until|while)\b/i
/** The snapshot looks for hooks where the saved settings say, and a command may say otherwise. */
const CHOOSES_HOOKS = /hookspath|\bhook\.|GIT_CONFIG|\binclude\.path/i
const FETCH_FIRST = 'run `git fetch` by itself, and then merge or check out what it brought, or '

export interface NetConfig extends SnapshotConfig, PolicyConfig {
  readonly gitPath: string
}

export class ShellWatch implements Watch {
  readonly outlasts: Watch['outlasts']
  readonly #call: GatedCall
  readonly #trace: Trace
  readonly #config: NetConfig
  readonly #command: string
  #reaches: readonly Reach[] | undefined

  constructor(call: GatedCall, trace: Trace, config: NetConfig) {
    this.#call = call
    this.#trace = trace
    this.#config = config
    this.#command = commandsIn(call.arguments)[0] ?? ''
    const isBackground = isRecord(call.arguments) && call.arguments.run_in_background === true
    const mayOutlast = isBackground || call.toolName.includes('terminal') || RUNS_ON.test(this.#command)
    if (mayOutlast) this.outlasts = trace.hasOtherWriter || WAITS.test(this.#command) ? 'long' : 'briefly'
  }

  async begin(signal: AbortSignal = new AbortController().signal): Promise<Stretch> {
    const reaches = (this.#reaches ??= await allReaches(this.#trace, CHOOSES_HOOKS.test(this.#command)))
    if (reaches.length === 0) return { end: async () => ({ hasActed: false }), isIdle: true }
    const snapshot = this.#newSnapshot(signal)
    try {
      const unsaved = [...(await snapshot.cover(reaches)), ...this.#foldersOutsideRepositories()]
      const objection = unsaved.length > 0 ? this.#objection(someOf(unsaved), reaches) : undefined
      return { objection, end: (company) => snapshot.close(company) }
    } catch (error) {
      signal.throwIfAborted()
      const isRisky = reaches.some((reach) => reach.discards?.length || reach.overwrites || reach.removesWorktree)
      const note = `No snapshot could be taken before this command, so git_undo cannot undo it: ${messageOf(error)}`
      const loss = `any uncommitted work, as no snapshot can be taken (${messageOf(error)})`
      return {
        objection: isRisky ? this.#objection(loss, []) : undefined,
        end: async () => ({ note, hasActed: true }),
        isIdle: true,
      }
    }
  }

  #newSnapshot(signal: AbortSignal): Snapshot {
    const config = this.#config
    const { workspace = '', confine } = this.#call
    const call = shorten(maskSecrets(this.#command.slice(0, 1000)).replace(/\s+/g, ' '), LONGEST_DESCRIPTION)
    const home = repositoryAround(workspace)?.root
    return new Snapshot({ call, home, config, gitPath: config.gitPath, signal, confine })
  }

  /** Git can be told to write its files anywhere, and a snapshot needs a repository. */
  #foldersOutsideRepositories(): string[] {
    return otherWorkTrees(this.#trace)
      .filter((folder) => !repositoryAround(folder) && existsSync(`${folder}/`) && readdirSync(folder).length > 0)
      .map((folder) => `the files in ${folder}`)
  }

  /** The user is asked whatever the general policy is, since that assumes that there is a snapshot. */
  #objection(what: string, reaches: readonly Reach[]): Objection | undefined {
    const decision = this.#config.rules?.[UNSAVED_WORK.id] ?? 'ask'
    if (decision === 'allow') return undefined
    const where = repositoryAround(this.#trace.reaches[0]?.folder ?? this.#call.workspace ?? '')?.root
    const loss = `what no snapshot could save in ${where}: ${what}`
    const instead =
      (reaches.some(({ fetches, revisions }) => fetches && revisions) ? FETCH_FIRST : '') + UNSAVED_WORK.instead
    const section = `Rule ${UNSAVED_WORK.id} applies.\nIt may lose ${loss}.\nInstead: ${instead}.`
    return {
      decision,
      question: () => `\`${shorten(this.#command, 200)}\` may lose for good ${loss}. (Rule ${UNSAVED_WORK.id}.)`,
      refusal: (cause) => refusalOf([section], cause),
    }
  }
}
