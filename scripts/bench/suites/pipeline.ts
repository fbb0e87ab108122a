import { defineTool } from '@deepseek-ai/dsh-tools'
import { type Context, registerTools } from '../../../runtime/host/index.ts'
import { Pipeline } from '../../../runtime/testing/index.ts'
import { Timed, compare } from '../measure.ts'

const CALLS = 200

const parameters = {
  text: { type: 'string', required: true },
  times: { type: 'integer', default: 1 },
  rows: {
    type: 'array',
    items: { type: 'object', additionalProperties: false, properties: { id: { type: 'integer' } } },
  },
} as const

await using pipeline = await Pipeline.start({ workspace: process.cwd(), mode: 'workspace-write' })
await pipeline.load({
  inject: ['tools'],
  apply(ctx: Context) {
    const shared = { description: 'Does nothing.', parameters, timeoutMs: 1000 }
    registerTools(ctx, {}, [{ ...shared, name: 'ours', effect: 'write', operation: { run: () => 'done' } }])
    ctx.tools.register(
      defineTool({
        ...shared,
        name: 'bare',
        output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
        // Any tool that respects read-only mode must ask dsh for it, and that search is dsh's own cost.
        execute: async (_args, { agent }) =>
          ctx.get('sandboxPolicy')?.resolve({ session: agent?.session }) ? 'done' : '',
      }),
    )
  },
})

let agents = 0

const perCall = (tool: string, args: object) => async (): Promise<Timed> => {
  // A new session each time, because dsh's own cost grows with a session's length.
  const workspace = `${process.cwd()}/${agents++}`
  await pipeline.agent(workspace)
  const start = performance.now()
  for (let call = 0; call < CALLS; call++) {
    const { error } = await pipeline.call(tool, args, { workspace })
    if (error) throw new Error(error)
  }
  return new Timed((performance.now() - start) / CALLS)
}

const INPUTS = {
  'one argument': { text: 'hello' },
  '100 objects': { text: 'hello', rows: Array.from({ length: 100 }, (_, id) => ({ id })) },
}

for (const [input, args] of Object.entries(INPUTS)) {
  await compare({
    name: `An empty tool with an effect and a deadline, ${input}`,
    beside: "dsh's defineTool",
    ours: perCall('ours', args),
    theirs: perCall('bare', args),
    target: { addedMs: 0.05 },
  })
}
