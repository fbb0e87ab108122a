import { expect, test, vi } from 'vitest'
import { shellTool } from '../testing/gate-example.ts'
import { Pipeline } from './pipeline.ts'

// Stands in for dsh 0.2.3's tool service (packages/core/tools/src/batch.ts), on top of the real one.
vi.mock('@deepseek-ai/dsh-tools', async (importOriginal) => {
  const real = await importOriginal()
  class BatchTools extends real.default {
    setRoot(root) {
      this.root = root
    }

    async execute({ calls, agent, signal }) {
      if (!this.root) throw new Error('TOOL_REGISTRY_UNAVAILABLE')
      const results = []
      for (const { id: callId, name, arguments: text } of calls) {
        results.push({
          callId,
          result: await super.execute({ callId, name, arguments: JSON.parse(text), agent, signal }),
        })
      }
      return { results, additionalContexts: [], concluded: false }
    }
  }
  return { ...real, default: BatchTools }
})
vi.mock('@deepseek-ai/dsh-tool-registry-native', () => ({
  inject: ['tools'],
  apply: (ctx) => ctx.tools.setRoot({}),
  name: 'native-tool-registry',
  Config: undefined,
}))

test('a host that takes batches gets its native root, and each call as a batch of one', async () => {
  await using pipeline = await Pipeline.start({ workspace: import.meta.dirname })
  await pipeline.load(shellTool('bash'))
  expect(await pipeline.call('bash', { command: 'ls' })).toMatchObject({ text: 'ran', value: 'ran' })
  expect((await pipeline.call('nope', '{}')).error).toContain('unknown tool')
})
