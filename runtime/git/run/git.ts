import type { Call } from '../../core/call.ts'
import { ToolError } from '../../core/errors.ts'
import { type Permission, sandboxAllowsWrite } from '../../core/permission.ts'
import { type ProcessResult, runProcess } from '../../core/process.ts'
import type { GitConfig } from '../config.ts'
import { splitRecords } from '../parse/records.ts'
import type { Baseline } from '../snapshot/baseline.ts'
import { type Refs, readRefs, usesReftable } from '../snapshot/refs.ts'
import type { Snapshot } from '../snapshot/snapshot.ts'
import { type Risk, coverWrite, reachOfWrite, snapshotFor } from '../snapshot/tool-net.ts'
import { gitEnvironment, globalOptions } from './environment.ts'
import { gitError, invalidArgument } from './failure.ts'
import { type Needs, permit } from './permit.ts'
import { waitForTurn } from './queue.ts'
import { type InProgress, type Repository, findRepository, inProgress, realPath, resolveFolder } from './repository.ts'
import { type RunGit, accessOf, gitRunner } from './runner.ts'
import { type Settings, readSettings } from './settings.ts'

/** Below what Linux allows for one argument. */
const MAX_ARGUMENT_BYTES = 100_000

export interface RunOptions extends Risk {
  readonly stdin?: string | Uint8Array
  /** Receives the output as it arrives. Without it, up to 1 MiB is kept. */
  readonly onStdout?: (chunk: Buffer) => void
}

/** One call's way to run git in its repository: without a shell, confined, and under the call's deadline. */
export class Git<Config extends GitConfig = GitConfig> {
  readonly call: Call<Config>
  readonly config: Config
  /** The folder that the call named or defaulted to. It may lie below `root`. */
  readonly folder: string
  readonly repository: Repository
  readonly root: string
  /** Reads in any folder, and gives bytes. */
  readonly runner: RunGit
  readonly #environment = gitEnvironment()
  #writePermission: Permission | undefined
  #endTurn: (() => void) | undefined
  #snapshot: Snapshot | undefined
  readonly #description: string

  /** `description` names the call in the list that `git_undo` gives. */
  constructor(call: Call<Config>, repoDir = '', description: string = call.toolName) {
    call.requireLocal()
    this.#description = description
    this.call = call
    this.config = call.config
    this.runner = gitRunner(accessOf(call))
    this.folder = realPath(resolveFolder(resolveFolder(call.workspace, call.config.workDir), repoDir))
    this.repository = findRepository(this.folder)
    this.root = this.repository.root
  }

  /** Runs a command that changes nothing, and returns its output. A failure throws, with the cause and the remedy. */
  async read(args: readonly string[], options: RunOptions = {}): Promise<string> {
    const result = await this.tryRead(args, options)
    if (result.exitCode !== 0) throw gitError({ ...result, stdout: '' })
    if (!options.onStdout && result.stdoutBytes > Buffer.byteLength(result.stdout))
      throw new ToolError('OUTPUT_TOO_LARGE', `git ${args[0]} printed more than 1 MiB.`, 'Narrow the request.')
    return result.stdout
  }

  /** Like `read`, for output of any size that comes in NUL-terminated records, as with `-z`. */
  async readRecords(args: readonly string[], onRecord: (record: string) => void): Promise<void> {
    await this.read(args, { onStdout: splitRecords('\0', onRecord) })
  }

  tryRead(args: readonly string[], options: RunOptions = {}): Promise<ProcessResult> {
    return this.#run(args, options, this.call.permission, false)
  }

  /** Runs a command that changes the repository, if the access mode and the policy let it. A failure throws. */
  async write(args: readonly string[], options: RunOptions & Needs = {}): Promise<ProcessResult> {
    const result = await this.tryWrite(args, options)
    if (result.exitCode !== 0) throw gitError(result)
    return result
  }

  async tryWrite(args: readonly string[], options: RunOptions & Needs = {}): Promise<ProcessResult> {
    const needsMore = options.destructive ?? options.folders ?? options.unconfinedBecause
    const permission = (!needsMore && this.#writePermission) || (await this.permit(args, options))
    this.#snapshot ??= snapshotFor(this.call, this.#description)
    await coverWrite(this.#snapshot, this.call, reachOfWrite(this.root, args, options))
    return this.#run(args, options, permission, true)
  }

  /** Clears a write that takes several commands under one name, so that the user is asked once. */
  async permit(args: readonly string[], needs: Needs = {}): Promise<Permission> {
    if (!this.#endTurn) {
      const remedy = 'Its author must set concurrencySafe to false in tool.yml.'
      throw new ToolError('WRITE_IN_READ_TOOL', `${this.call.toolName} tried to write without its turn.`, remedy)
    }
    const folders = [this.root, this.repository.commonDir, ...(needs.folders ?? [])]
    const permission = await permit(this.call, args, { ...needs, folders })
    // Leave to run unconfined is for the one command that the user saw.
    if (!needs.unconfinedBecause) this.#writePermission = permission
    return permission
  }

  /** What the snapshot of the coming write finds in the checkout. Undefined if it must wait for the user's answer, or fails. */
  async baseline(): Promise<Baseline | undefined> {
    const isWritable = (folder: string): boolean => sandboxAllowsWrite(this.call.permission, folder)
    if (!this.#writePermission && ![this.root, this.repository.commonDir].every(isWritable)) return undefined
    this.#snapshot ??= snapshotFor(this.call, this.#description)
    return this.#snapshot.look(this.repository).catch(() => undefined)
  }

  /** The merge, rebase or the like that is open. */
  async inProgress(repository: Repository = this.repository): Promise<InProgress | undefined> {
    const open = inProgress(repository)
    if (open || !usesReftable(repository)) return open
    const { refs } = await readRefs(this.runner, repository)
    return refs.has('CHERRY_PICK_HEAD') ? 'cherry-pick' : refs.has('REVERT_HEAD') ? 'revert' : undefined
  }

  refs(): Promise<Refs> {
    return readRefs(this.runner, this.repository)
  }

  settings(): Promise<Settings> {
    return readSettings(this.runner, this.repository)
  }

  get isConfined(): boolean {
    return this.call.permission.mode !== 'danger-full-access'
  }

  /** Waits for the repository's other writers in this process, and keeps them out until `close`. */
  async takeTurn(): Promise<void> {
    this.#endTurn = await waitForTurn(this.repository.commonDir, this.call.signal)
    this.call.deadline.restart()
  }

  /** Ends the call. Returns what the model must be told, if its writes removed work. */
  async close(): Promise<string | undefined> {
    const ending = await this.#snapshot?.close()
    this.#endTurn?.()
    return ending?.note
  }

  async #run(
    args: readonly string[],
    { stdin, onStdout }: RunOptions,
    permission: Permission,
    writes: boolean,
  ): Promise<ProcessResult> {
    if (args.some((arg) => arg.includes('\0') || Buffer.byteLength(arg) > MAX_ARGUMENT_BYTES))
      throw invalidArgument('An argument has a NUL character or is over 100,000 bytes.', 'Remove or shorten it.')
    const argv = await this.call.confine(
      [this.config.gitPath || 'git', ...globalOptions(writes, args[0]), ...args],
      permission,
    )
    return runProcess({ argv, cwd: this.root, env: this.#environment, signal: this.call.signal, stdin, onStdout })
  }
}
