import type { ModelRequest, Protocol, Reply } from './protocol.ts'

/** What dsh 0.1.0 speaks. */
export const chatCompletions: Protocol = {
  path: '/chat/completions',
  read: (body) => body as ModelRequest,
  write: (reply) => `data: ${JSON.stringify({ choices: [{ index: 0, ...choiceOf(reply) }] })}\n\ndata: [DONE]\n\n`,
}

function choiceOf(reply: Reply): object {
  if (typeof reply === 'string') return { delta: { content: reply }, finish_reason: 'stop' }
  const calls = reply.map(({ id, name, argumentText }, index) => ({
    index,
    id,
    type: 'function',
    function: { name, arguments: argumentText },
  }))
  return { delta: { tool_calls: calls }, finish_reason: 'tool_calls' }
}
