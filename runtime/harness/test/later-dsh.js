// Stands in for the command of dsh 0.2.3, which cannot be installed. It is as strict as that version's source:
// packages/llm/llm-deepseek for the model, packages/client/connection for the login, and Code Mode by default.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'

const { DSH_HOME, DEEPSEEK_BASE_URL, STAND_IN } = process.env
const args = process.argv.slice(2)

if (args[0] === '--version') console.log('0.2.3')
else if (args.includes('--dump-config')) dumpConfig()
else if (args[0] === 'web') serve()
else if (args[0] !== 'plugin' && STAND_IN !== 'no-request') await runTask()

function dumpConfig() {
  mkdirSync(join(DSH_HOME, 'profiles/headless'), { recursive: true })
  const provider = STAND_IN === 'other-provider' ? 'other' : 'deepseek-official'
  console.log(`- id: agent-default-model\n  config:\n    provider: ${provider}`)
  for (const id of ['llm-deepseek', 'tools', 'tool-registry-native', 'tool-registry-ptc']) console.log(`- id: ${id}`)
}

async function runTask() {
  const patch = JSON.parse(readFileSync(join(DSH_HOME, 'cordis.patch.yml'), 'utf8'))
  const row = (id) => patch.find((entry) => entry.id === id)
  const isNative = row('tool-registry-native')?.disabled === false
  assert.equal(row('tool-registry-ptc')?.disabled ?? false, isNative, 'a scope has one root')
  assert.equal(row('tools')?.config?.mode, undefined, 'mode is not a setting')
  const base = row('llm-deepseek')?.config?.baseURL ?? DEEPSEEK_BASE_URL
  const tools = [{ name: isNative ? 'echo' : 'run_code', description: 'A tool.', input_schema: { type: 'object' } }]
  const messages = [{ role: 'user', content: [{ type: 'text', text: args.at(-1) }] }]

  assert.equal((await fetch(`${base}/models`)).status, 404)
  assert.equal((await ask(base, { messages })).stopReason, 'end_turn')
  for (;;) {
    const { blocks, stopReason } = await ask(base, { system: 'You are an agent.', messages, tools })
    if (stopReason === 'end_turn') return console.log(blocks[0].streamed)
    assert.equal(stopReason, 'tool_use')
    const calls = blocks.map(({ id, name, streamed }) => ({ type: 'tool_use', id, name, input: JSON.parse(streamed) }))
    const results = blocks.map(({ id, streamed }) => ({
      type: 'tool_result',
      tool_use_id: id,
      content: [{ type: 'text', text: streamed }],
    }))
    messages.push({ role: 'assistant', content: calls }, { role: 'user', content: results })
  }
}

async function ask(base, request) {
  const body = JSON.stringify({ ...request, stream: true })
  const frames = (await (await fetch(`${base}/v1/messages`, { method: 'POST', body })).text()).split('\n\n')
  assert.equal(frames.pop(), '', 'an unterminated frame is no event')
  const events = frames.map((frame) => {
    const [, name, data] = /^event: (.*)\ndata: (.*)$/.exec(frame)
    assert.equal(JSON.parse(data).type, name)
    return JSON.parse(data)
  })
  assert.equal(typeof events.shift().message.usage, 'object')
  assert.equal(events.pop().type, 'message_stop')
  const stopReason = events.pop().delta.stop_reason
  const blocks = []
  for (const { type, index, content_block: start, delta } of events) {
    if (type === 'content_block_start') blocks[index] = { ...start, streamed: '', isOpen: true }
    assert(blocks[index].isOpen)
    if (type === 'content_block_stop') blocks[index].isOpen = false
    if (type !== 'content_block_delta') continue
    assert.equal(delta.type, blocks[index].type === 'text' ? 'text_delta' : 'input_json_delta')
    blocks[index].streamed += delta.text ?? delta.partial_json
  }
  assert(blocks.length > 0 && blocks.every(({ isOpen }) => !isOpen))
  return { blocks, stopReason }
}

function serve() {
  const cookie = 'dsh-auth-name=v1.body.signature'
  const server = createServer(async (request, response) => {
    if (request.url === '/?token=launch') {
      return response.writeHead(303, { location: './', 'set-cookie': `${cookie}; Path=/; HttpOnly` }).end()
    }
    if (request.headers.cookie !== cookie) return response.writeHead(401).end()
    const { method, rpcId, payload } = await json(request)
    if (!method.includes('/') || request.url !== `/api/${method}`) return response.writeHead(404).end()
    const result = { ok: payload.args?.request !== undefined, value: { method, ...payload.args?.request } }
    response.end(JSON.stringify({ type: 'server-response', rpcId, result }))
  })
  server.listen(0, '127.0.0.1', () => console.log(`dsh web: http://127.0.0.1:${server.address().port}/?token=launch`))
}
