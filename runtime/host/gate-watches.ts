// Runs a gate's watches around the calls that have one, and hands their notes to the model.
import type { Context } from '@deepseek-ai/cordis'
import { type ContentBlock, createUserMessage } from '@deepseek-ai/dsh-llm'
import type { PostToolDecision, ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { Ending, Objection, Ruling, Watch } from '../core/gate.ts'
import { isRecord } from '../core/schema.ts'
import { type HostCall, serviceOf } from './call.ts'
import { BackgroundCommand } from './gate-background.ts'
import { askApproval } from './permission.ts'

/** These take snapshots of their own. */
const WRITES_GIT = /^git_(?!(status|diff|log|show|blame|remote)$)/
const MAY_EDIT = /write|edit|patch|bash|pwsh|shell|terminal/
const UNFINISHED = ['running', 'stopping']
const POLL_MS = 250
const NOT_YET: Ending = { hasActed: false }

interface GitCall {
  readonly hasActed: boolean
  /** Whether the model has been told of what it removed. */
  readonly isTold: boolean
}

interface JobService {
  list(agent: unknown): readonly { readonly id: string; readonly status: string }[]
}

/** Returns what the model reads, unless the user allows the call. */
export async function refusalAfterAsking(call: HostCall, objection: Objection): Promise<string | undefined> {
  if (objection.decision === 'deny') return objection.refusal('denied')
  // Asked here, because the host drops the reason when its own request fails.
  const outcome = await askApproval(call, await objection.question()).catch(() => 'unavailable' as const)
  return outcome === 'allowed-once' ? undefined : objection.refusal(outcome)
}

/** It listens only while it has work, so that other calls pay nothing for it. */
export class Watches {
  readonly #ctx: Context
  readonly #expected = new Map<unknown, Ruling | Promise<Ruling>>()
  readonly #background = new Set<BackgroundCommand>()
  /** By the token of the call that they are about or, for a command in the background, by its agent. */
  readonly #notes = new Map<unknown, string[]>()
  /** Calls under way that have a snapshot of their own. */
  #gitCalls = 0
  #lastUpdate: Promise<void> = Promise.resolve()
  #stopListening: (() => unknown) | undefined

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  expect(exec: ToolExecution, ruling: Ruling | Promise<Ruling>): void {
    // The call may be stopped before anything awaits the ruling.
    if (ruling instanceof Promise) ruling.catch(() => {})
    this.#expected.set(exec.token, ruling)
    // On the root, so that a command that is under way keeps its watch when a change of config reloads the plugin.
    this.#stopListening ??= this.#ctx.root.effect(() => this.#listen())
  }

  #listen(): () => void {
    const ctx = this.#ctx.root
    const timer = setInterval(() => void this.#renew('due'), POLL_MS).unref()
    const removals = [
      // First, so that the tool's own deadline does not count a snapshot.
      ctx.on('tools/execute', (exec, next) => this.#around(exec, next), { prepend: true }),
      ctx.on('tools/post-execute', (exec, result, next) => this.#addNotes(exec, result, next), { prepend: true }),
      ctx.on('tools/result', (exec) => void this.#forget(exec)),
    ]
    return () => {
      clearInterval(timer)
      for (const remove of removals) remove()
    }
  }

  #forget({ token }: ToolExecution): void {
    this.#expected.delete(token)
    this.#notes.delete(token)
    if (this.#expected.size + this.#background.size + this.#notes.size > 0) return
    this.#stopListening?.()
    this.#stopListening = undefined
  }

  async #around(exec: ToolExecution, next: () => Promise<ToolExecutionResult>): Promise<ToolExecutionResult> {
    const { objection, watch } = (await this.#expected.get(exec.token)) ?? {}
    if (objection) return refused(objection.refusal(objection.decision === 'ask' ? 'unavailable' : 'denied'))
    if (!watch && !WRITES_GIT.test(exec.name)) {
      await this.#renew('due')
      return next().finally(() => this.#renew(MAY_EDIT.test(exec.name) ? 'all' : 'due'))
    }
    await this.#renew('all')
    if (watch) return this.#watched(exec, watch, next)
    this.#gitCalls++
    // A git tool tells of any loss in its own result.
    return next().finally(() => this.#endGitCall({ hasActed: true, isTold: true }))
  }

  async #watched(
    exec: ToolExecution,
    watch: Watch,
    next: () => Promise<ToolExecutionResult>,
  ): Promise<ToolExecutionResult> {
    const stretch = await watch.begin(exec.signal)
    if (!stretch.isIdle) this.#gitCalls++
    let result: ToolExecutionResult | undefined
    try {
      const refusal = stretch.objection && (await refusalAfterAsking({ ctx: this.#ctx, exec }, stretch.objection))
      result = refusal === undefined ? await next() : refused(refusal)
      return result
    } finally {
      const job = result && this.#jobOf(exec, result)
      const runsOn = !stretch.isIdle && (job || (watch.outlasts && result?.isError === false))
      const command = runsOn && new BackgroundCommand(exec.agent ?? this, watch, stretch, job)
      // A terminal has most often done the work by the time that it answers.
      const { note, hasActed } = !command ? await stretch.end('none') : job ? NOT_YET : await command.renew('none')
      this.#note(exec.token, note)
      await (stretch.isIdle ? this.#renew('all') : this.#endGitCall({ hasActed, isTold: note !== undefined }))
      if (command && !command.isOver) this.#background.add(command)
    }
  }

  /** The commands in the background have seen what that call did, and must not pass it off as theirs. */
  #endGitCall(call: GitCall): Promise<void> {
    this.#gitCalls--
    return this.#renew('all', call)
  }

  /** Tells whether the job that a call started is still running, if it started one. */
  #jobOf({ agent }: ToolExecution, { value }: ToolExecutionResult): (() => boolean) | undefined {
    const jobs = serviceOf<JobService>(this.#ctx, 'jobs')
    if (!jobs || !isRecord(value) || typeof value.jobId !== 'string') return undefined
    return () => jobs.list(agent).some(({ id, status }) => id === value.jobId && UNFINISHED.includes(status))
  }

  /** Starts a new stretch for commands in the background, and lets go of those that are over. */
  #renew(which: 'all' | 'due', after?: GitCall): Promise<void> {
    const renew = async (): Promise<void> => {
      if (this.#gitCalls > 0 && !after) return
      for (const command of this.#background) {
        if (which === 'due' && !command.isDue) continue
        const { note } = await command.renew(after?.hasActed ? 'watched' : 'editors')
        if (note && !after?.isTold)
          this.#note(command.agent, `About an earlier command that ran in the background: ${note}`)
        if (command.isOver) this.#background.delete(command)
      }
    }
    this.#lastUpdate = this.#lastUpdate.then(renew).catch((error: unknown) => console.warn('dsh-kit:', error))
    return this.#lastUpdate
  }

  #note(key: unknown, note: string | undefined): void {
    if (note) this.#notes.set(key, [...(this.#notes.get(key) ?? []), note])
  }

  async #addNotes(
    exec: ToolExecution,
    result: ToolExecutionResult,
    next: () => Promise<PostToolDecision>,
  ): Promise<PostToolDecision> {
    const decision = await next()
    const keys = [exec.agent ?? this, exec.token]
    const text = keys.flatMap((key) => this.#notes.get(key) ?? []).join('\n')
    for (const key of keys) this.#notes.delete(key)
    if (text === '') return decision
    if (decision.kind === 'block') return { ...decision, feedback: startingWith(text, decision.feedback) }
    const { additionalContexts = [] } = decision
    if (exec.parent === undefined && decision.value === undefined)
      return { kind: 'accept', additionalContexts, content: startingWith(text, decision.content ?? result.content) }
    // In Code Mode the text goes to nobody, and the program may drop the value.
    const source = { kind: 'plugin', plugin: 'dsh-kit-gate' } as const
    const message = createUserMessage({ content: [{ type: 'text', text }], source })
    return { ...decision, additionalContexts: [...additionalContexts, message] }
  }
}

function refused(message: string): ToolExecutionResult {
  return { isError: true, error: { message }, content: [{ type: 'text', text: `Error: ${message}` }] }
}

/** Within the first block, as dsh draws a terminal card only for one block that ends in its exit code. */
function startingWith(note: string, [first, ...rest]: readonly ContentBlock[]): ContentBlock[] {
  if (first?.type === 'text') return [{ ...first, text: `${note}\n\n${first.text}` }, ...rest]
  return [{ type: 'text', text: note }, ...(first ? [first] : []), ...rest]
}
