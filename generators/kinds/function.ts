import { defineKind } from '../kind.ts'
import { type ToolSpec, toolFields } from '../spec/fields.ts'
import { echoExample } from '../spec/sample.ts'
import { section } from '../spec/section.ts'
import { describeTool } from '../spec/tool.ts'

export default defineKind<ToolSpec>({
  summary: 'a tool whose handler you write in TypeScript',
  schema: section(toolFields('function')),
  takesParameters: true,
  starter({ parameters }) {
    return {
      parameters,
      output: { type: 'json' },
      timeoutMs: 30_000,
      concurrencySafe: false,
      examples: [echoExample(parameters)],
    }
  },
  describe: (spec, { source }) =>
    describeTool(spec, source, {
      wiring: { handler: { from: './handler.ts' } },
      files: [{ path: 'src/handler.ts', template: 'function/handler.ts', isStarter: true }],
    }),
})
