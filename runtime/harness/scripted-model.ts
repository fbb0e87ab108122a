import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { type LoopbackServer, loopbackServer } from './loopback-server.ts'

export interface ModelCall {
  readonly name: string
  /** A string is sent as it is, as the JSON text that a model wrote. */
  readonly arguments: unknown
}

/** One entry per model step: a call, or several at once. A function sees the results so far, and ends with undefined. */
export type Script =
  | readonly (ModelCall | readonly ModelCall[])[]
  | ((step: number, results: readonly string[]) => ModelCall | readonly ModelCall[] | undefined)

export interface ModelRequest {
  readonly messages: readonly { role: string; content?: string | null; tool_call_id?: string }[]
  readonly tools?: readonly { function: { name: string; description: string; parameters: unknown } }[]
}

export interface Transcript {
  /** The text of each tool result, in the order of the calls. */
  readonly results: string[]
  /** The request that began the script: the system prompt and the tools on offer. */
  first?: ModelRequest
  last?: ModelRequest
}

/** A chat-completions server on loopback that makes the calls it is told to, and records what comes back. */
export class ScriptedModel implements AsyncDisposable {
  #server!: LoopbackServer
  #script: Script = []
  #transcript: Transcript = { results: [] }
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

  /** Sets the script for the next task. The transcript fills as it runs, and the last reply is "Done." */
  play(script: Script): Transcript {
    this.#script = script
    this.#step = 0
    this.#awaited = []
    return (this.#transcript = { results: [] })
  }

  #serve(request: IncomingMessage, response: ServerResponse): void {
    json(request)
      .then((body) => {
        const choice = this.#reply(body as ModelRequest)
        response.writeHead(200, { 'content-type': 'text/event-stream' })
        response.end(`data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\ndata: [DONE]\n\n`)
      })
      .catch((error: unknown) => response.writeHead(400).end(String(error)))
  }

  #reply(request: ModelRequest): object {
    // The host asks for a session title between the agent's own requests.
    if (!request.tools) return { delta: { content: 'Scripted session' }, finish_reason: 'stop' }
    const transcript = this.#transcript
    const resultOf = (id: string): string | null | undefined =>
      request.messages.findLast((message) => message.tool_call_id === id)?.content
    transcript.first ??= request
    transcript.last = request
    transcript.results.push(...this.#awaited.flatMap((id) => resultOf(id) ?? []))
    this.#awaited = this.#awaited.filter((id) => resultOf(id) === undefined)

    const step = this.#step++
    const next = typeof this.#script === 'function' ? this.#script(step, transcript.results) : this.#script[step]
    if (!next) return { delta: { content: 'Done.' }, finish_reason: 'stop' }
    const calls = [next].flat().map((call, index) => ({
      index,
      id: `call_${++this.#issued}`,
      type: 'function',
      function: {
        name: call.name,
        arguments: typeof call.arguments === 'string' ? call.arguments : JSON.stringify(call.arguments),
      },
    }))
    this.#awaited.push(...calls.map(({ id }) => id))
    return { delta: { tool_calls: calls }, finish_reason: 'tool_calls' }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#server[Symbol.asyncDispose]()
  }
}
