import { Context } from '@deepseek-ai/cordis'
import { expect, test, vi } from 'vitest'
import { Pipeline, shellTool } from '../testing/index.ts'
import { serveChannel } from './channel.ts'
import { openChannel } from './client/index.ts'

// The tested host's channel runs in the tests of custom-tool. This one stands in for a later host's.
test('where the host has routes under /api, the page finds the channel there', async () => {
  const routes = new Map()
  const ctx = new Context()
  ctx.provide('webServer', {})
  ctx.provide('connection', {
    fetch: { register: (route) => (routes.set(route.path, route.fetch), () => routes.delete(route.path)) },
  })
  serveChannel(ctx, 'mine', { double: ({ n }) => n * 2, fail: () => Promise.reject(new Error('No.')) })
  await vi.waitFor(() => expect([...routes.keys()]).toEqual(['/api/mine/double', '/api/mine/fail']))

  const post = (path, payload, type) => {
    const init = { method: 'POST', headers: { 'content-type': type }, body: JSON.stringify({ payload }) }
    return routes.get(path)?.(new Request(`http://127.0.0.1${path}`, init))
  }
  async function call(channel, endpoint, payload) {
    const response = await post(`${channel}/${endpoint}`, payload, 'application/json')
    if (!response) throw new Error(`transport failure for ${channel}/${endpoint}: HTTP 405`)
    return (await response.json()).result
  }
  const ask = openChannel({ connection: { rpc: { call } } }, 'mine')
  expect(await ask('double', { n: 2 })).toBe(4)
  await expect(ask('fail', {})).rejects.toThrow('No.')
  expect((await post('/api/mine/double', { n: 2 }, 'text/plain')).status).toBe(415)
  await ctx.fiber.dispose()
  expect(routes.size).toBe(0)
})

test("the model's shell cannot post to the page that sets the git policy", async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(shellTool('bash'))
  await pipeline.load(await import('../../packages/git/lib/index.js'))
  const shell = async (command) => (await pipeline.call('bash', { command })).text
  expect(await shell('curl -d @x.json localhost:3080/tool-git-settings/save')).toContain('names the channel')
  expect(await shell('cat docs/tool-git-settings.md')).toBe('ran')
})
