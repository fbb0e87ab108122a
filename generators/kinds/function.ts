import type { Kind } from '../kind.ts'
import { render } from '../render/template.ts'
import { toolFiles } from '../render/tool-files.ts'
import { withAskBefore } from '../spec/effect.ts'
import { type ToolSpec, checkTool, toolFields } from '../spec/fields.ts'
import { sampleArguments } from '../spec/sample.ts'
import { section } from '../spec/section.ts'

export const kind: Kind<ToolSpec> = {
  summary: 'a tool whose handler you write in TypeScript',
  schema: section(toolFields('function')).transform(withAskBefore).superRefine(checkTool),
  takesParameters: true,
  starter({ parameters }) {
    const sample = sampleArguments(parameters)
    return {
      parameters,
      output: { type: 'json' },
      timeoutMs: 30_000,
      concurrencySafe: false,
      examples: [{ title: 'returns its arguments', arguments: sample, result: sample }],
    }
  },
  emit: (pkg) => ({
    tools: [pkg.spec.name],
    emitted: toolFiles(pkg),
    authored: { 'src/handler.ts': render('function/handler.ts', {}) },
  }),
}
