// Runs a gate's watches around the calls that have one, and hands their notes to the model.
import type { Context } from '@deepseek-ai/cordis'
import { type ContentBlock, createUserMessage } from '@deepseek-ai/dsh-llm'
import type { PostToolDecision, ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { Objection, Ruling, Watch } from '../core/gate.ts'
import { isRecord } from '../core/schema.ts'
import { type HostCall, serviceOf } from './call.ts'
import { askApproval } from './permission.ts'

/** What these tools change is their own doing, and not that of a command in the background. */
const CHANGES_FILES = /^git_|write|edit|patch/
const UNFINISHED = ['running', 'stopping']
const POLL_MS = 250
const LONGEST_JOB_MS = 3_600_000
const LONGEST_WITHOUT_JOB_MS = 30_000

interface JobService {
  list(agent: unknown): readonly { readonly id: string; readonly status: string }[]
}

/** A command that runs on after its tool has returned. */
interface Background {
  readonly watch: Watch
  readonly agent: object
  readonly isRunning: () => boolean
  isWatched: boolean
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
  readonly #background = new Set<Background>()
  /** By the token of the call that they are about or, for a command in the background, by its agent. */
  readonly #notes = new Map<unknown, string[]>()
  #callsChangingFiles = 0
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
    const timer = setInterval(() => void this.#updateBackground(), POLL_MS).unref()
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
    const weight = watch || CHANGES_FILES.test(exec.name) ? 1 : 0
    this.#callsChangingFiles += weight
    try {
      await this.#updateBackground()
      return await (watch ? this.#watched(exec, watch, next) : next())
    } finally {
      this.#callsChangingFiles -= weight
      await this.#updateBackground()
    }
  }

  async #watched(
    exec: ToolExecution,
    watch: Watch,
    next: () => Promise<ToolExecutionResult>,
  ): Promise<ToolExecutionResult> {
    let job: (() => boolean) | undefined
    let mayRunOn = false
    const agent = exec.agent ?? this
    try {
      const objection = await watch.begin(exec.signal)
      const refusal = objection && (await refusalAfterAsking({ ctx: this.#ctx, exec }, objection))
      if (refusal !== undefined) return refused(refusal)
      const result = await next()
      job = this.#jobOf(exec, result)
      mayRunOn = watch.mayOutlast && !result.isError
      return result
    } finally {
      if (job) this.#background.add({ watch, agent, isRunning: job, isWatched: true })
      // With no job to ask, a command that has changed nothing yet may still be about to.
      else if (mayRunOn && !(await watch.hasChanged()))
        this.#background.add({ watch, agent, isRunning: during(LONGEST_WITHOUT_JOB_MS), isWatched: true })
      else this.#note(exec.token, await watch.end())
    }
  }

  /** Tells whether the job that a call started is still running, if it started one. */
  #jobOf({ agent }: ToolExecution, { value }: ToolExecutionResult): (() => boolean) | undefined {
    const jobs = serviceOf<JobService>(this.#ctx, 'jobs')
    if (!jobs || !isRecord(value) || typeof value.jobId !== 'string') return undefined
    const isInTime = during(LONGEST_JOB_MS)
    return () =>
      isInTime() && jobs.list(agent).some(({ id, status }) => id === value.jobId && UNFINISHED.includes(status))
  }

  /** Ends the watches of commands that have finished, and pauses the others while another call changes files. */
  #updateBackground(): Promise<void> {
    const update = async (): Promise<void> => {
      for (const command of this.#background) {
        const isRunning = command.isRunning()
        const isWanted = isRunning && this.#callsChangingFiles === 0
        if (isWanted && !command.isWatched) await command.watch.begin()
        if (!isWanted && command.isWatched) this.#noteOfBackground(command, await command.watch.end())
        command.isWatched = isWanted
        if (!isRunning) this.#background.delete(command)
      }
    }
    this.#lastUpdate = this.#lastUpdate.then(update).catch((error: unknown) => console.warn('dsh-kit:', error))
    return this.#lastUpdate
  }

  #noteOfBackground({ agent }: Background, note: string | undefined): void {
    this.#note(agent, note && `About an earlier command that ran in the background: ${note}`)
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

function during(ms: number): () => boolean {
  const end = performance.now() + ms
  return () => performance.now() < end
}

function refused(message: string): ToolExecutionResult {
  return { isError: true, error: { message }, content: [{ type: 'text', text: `Error: ${message}` }] }
}

/** Within the first block, as dsh draws a terminal card only for one block that ends in its exit code. */
function startingWith(note: string, [first, ...rest]: readonly ContentBlock[]): ContentBlock[] {
  if (first?.type === 'text') return [{ ...first, text: `${note}\n\n${first.text}` }, ...rest]
  return [{ type: 'text', text: note }, ...(first ? [first] : []), ...rest]
}
