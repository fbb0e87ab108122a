/** A request in the form of chat completions, whichever protocol carried it. */
export interface ModelRequest {
  readonly messages: readonly ModelMessage[]
  readonly tools?: readonly { function: { name: string; description: string; parameters: unknown } }[]
}

export interface ModelMessage {
  readonly role: string
  readonly content?: string | null
  readonly tool_call_id?: string
}

export interface IssuedCall {
  readonly id: string
  readonly name: string
  readonly argumentText: string
}

/** The model's last words, or the calls of one step. */
export type Reply = string | readonly IssuedCall[]

/** One way in which dsh talks to a model. */
export interface Protocol {
  /** How the path of its requests ends. */
  readonly path: string
  read(body: unknown): ModelRequest
  /** The whole body of the answer, as server-sent events. */
  write(reply: Reply): string
}
