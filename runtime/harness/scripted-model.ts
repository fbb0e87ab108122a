import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { type LoopbackServer, loopbackServer } from './loopback-server.ts'
import { chatCompletions } from './model/chat-completions.ts'
import { messages } from './model/messages.ts'
import type { ModelRequest, Reply } from './model/protocol.ts'

export type { ModelRequest }

const PROTOCOLS = [chatCompletions, messages]

export interface ModelCall {
  readonly name: string
  /** A string is sent as it is, as the JSON text that a model wrote. */
  readonly arguments: unknown
}

/** One entry per model step: a call, or several at once. A function sees the results so far, and ends with undefined. */
export type Script =
  | readonly (ModelCall | readonly ModelCall[])[]
  | ((step: number, results: readonly string[]) => ModelCall | readonly ModelCall[] | undefined)

export interface Transcript {
  /** The text of each tool result, in the order of the calls. */
  readonly results: string[]
  /** The request that began the script: the system prompt and the tools on offer. */
  first?: ModelRequest
  last?: ModelRequest
}

/** A model on loopback that makes the calls it is told to, and records what comes back. */
export class ScriptedModel implements AsyncDisposable {
  #server!: LoopbackServer
  #script: Script = []
  #transcript: Transcript = { results: [] }
  #lastWords = 'Done.'
  #step = 0
  #issued = 0
  #awaited: string[] = []

  private constructor() {}

  static async start(): Promise<ScriptedModel> {
    const model = new ScriptedModel()
    model.#server = await loopbackServer((request, response) => model.#serve(request, response))
    return model
  }

  get url(): string {
    return this.#server.url
  }

  /** Whether the request being answered follows a user's message, not a tool's result. */
  get isNewTurn(): boolean {
    return (
      this.#transcript.last?.messages.findLast(({ role }) => role === 'assistant' || role === 'tool')?.role !== 'tool'
    )
  }

  /** Sets the script for the next task. The transcript fills as it runs, and the last reply is `lastWords`. */
  play(script: Script, lastWords: string = 'Done.'): Transcript {
    this.#lastWords = lastWords
    this.#script = script
    this.#step = 0
    this.#awaited = []
    return (this.#transcript = { results: [] })
  }

  #serve(request: IncomingMessage, response: ServerResponse): void {
    const { pathname } = new URL(request.url ?? '/', this.url)
    const protocol = PROTOCOLS.find(({ path }) => pathname.endsWith(path))
    if (!protocol) return void response.writeHead(404).end(`The scripted model does not serve ${pathname}.`)
    json(request)
      .then((body) => protocol.write(this.#reply(protocol.read(body))))
      .then((events) => response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events))
      .catch((error: unknown) => response.writeHead(400).end(String(error)))
  }

  #reply(request: ModelRequest): Reply {
    // The host asks for a session title between the agent's own requests.
    if (!request.tools) return 'Scripted session'
    const transcript = this.#transcript
    const resultOf = (id: string): string | null | undefined =>
      request.messages.findLast((message) => message.tool_call_id === id)?.content
    transcript.first ??= request
    transcript.last = request
    transcript.results.push(...this.#awaited.flatMap((id) => resultOf(id) ?? []))
    this.#awaited = this.#awaited.filter((id) => resultOf(id) === undefined)

    const step = this.#step++
    const next = typeof this.#script === 'function' ? this.#script(step, transcript.results) : this.#script[step]
    if (!next) return this.#lastWords
    const calls = [next].flat().map((call) => ({
      id: `call_${++this.#issued}`,
      name: call.name,
      argumentText: typeof call.arguments === 'string' ? call.arguments : JSON.stringify(call.arguments),
    }))
    this.#awaited.push(...calls.map(({ id }) => id))
    return calls
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#server[Symbol.asyncDispose]()
  }
}
