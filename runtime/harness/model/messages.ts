import type { ModelMessage, ModelRequest, Protocol, Reply } from './protocol.ts'

type Content = string | readonly Block[]

interface Block {
  readonly type: string
  readonly text?: string
  readonly tool_use_id?: string
  readonly content?: Content
}

interface MessagesRequest {
  readonly system?: Content
  readonly messages: readonly { role: string; content: Content }[]
  readonly tools?: readonly { name: string; description: string; input_schema: unknown }[]
}

/** What later hosts speak. */
export const messages: Protocol = { path: '/v1/messages', read, write }

function read(body: unknown): ModelRequest {
  const request = body as MessagesRequest
  const system = request.system === undefined ? [] : [{ role: 'system', content: textOf(request.system) }]
  return {
    messages: [...system, ...request.messages.flatMap(({ role, content }) => splitOffResults(role, content))],
    tools: request.tools?.map(({ name, description, input_schema }) => ({
      function: { name, description, parameters: input_schema },
    })),
  }
}

/** Here the results of a step are blocks of the user's next message. */
function splitOffResults(role: string, content: Content): ModelMessage[] {
  const blocks = typeof content === 'string' ? [] : content
  const results = blocks
    .filter(({ type }) => type === 'tool_result')
    .map((block) => ({ role: 'tool', tool_call_id: block.tool_use_id, content: textOf(block.content) }))
  const text = textOf(content)
  return results.length > 0 && text === '' ? results : [...results, { role, content: text }]
}

function textOf(content: Content = ''): string {
  return typeof content === 'string' ? content : content.map(({ text = '' }) => text).join('')
}

function write(reply: Reply): string {
  const isText = typeof reply === 'string'
  // Arguments go in a delta, because the host keeps only that as written.
  const blocks = isText
    ? [{ start: { type: 'text', text: '' }, delta: { type: 'text_delta', text: reply } }]
    : reply.map(({ id, name, argumentText }) => ({
        start: { type: 'tool_use', id, name, input: {} },
        delta: { type: 'input_json_delta', partial_json: argumentText },
      }))
  const usage = { input_tokens: 0, output_tokens: 0 }
  const message = { id: `msg_${crypto.randomUUID()}`, type: 'message', role: 'assistant', content: [], usage }
  const events = [
    { type: 'message_start', message },
    ...blocks.flatMap(({ start, delta }, index) => [
      { type: 'content_block_start', index, content_block: start },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason: isText ? 'end_turn' : 'tool_use' }, usage },
    { type: 'message_stop' },
  ]
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
}
