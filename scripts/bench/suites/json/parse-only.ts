import { defineTool } from '@deepseek-ai/dsh-tools'
import type { Plugin } from '../../../../runtime/testing/index.ts'

/** The least that a JSON tool can do: parse its input, and read one fixed field. */
export const parseOnly: Plugin = {
  inject: ['tools'],
  apply(ctx) {
    const tool = defineTool({
      name: 'parse_only',
      description: 'Parses JSON.',
      parameters: { input: { type: 'string', required: true } },
      output: { schema: { type: 'json' }, render: (_args, value) => [{ type: 'text', text: JSON.stringify(value) }] },
      execute: async ({ input }) => (JSON.parse(input) as { items: { name: string }[] }).items[3]!.name,
    })
    ctx.tools.register(tool)
  },
}
