import type { Context } from '@deepseek-ai/cordis'
import { tempFolder } from '../harness/folder.ts'
import { type Outcome, Pipeline, type Plugin } from '../harness/pipeline.ts'

/** The inputs of one example in a gate's tool.yml. */
export interface GateExample {
  readonly command: string
  readonly tool: string
  readonly config?: object
}

/** A plugin with a stand-in for a shell tool. It takes any arguments, runs nothing and answers "ran". */
export function shellTool(name: string): Plugin {
  return {
    inject: ['tools'],
    apply: (ctx: Context) =>
      ctx.tools.register({
        name,
        description: 'Stands in for a shell.',
        parameters: { type: 'object' },
        output: { schema: { type: 'string' }, render: () => [{ type: 'text', text: 'ran' }] },
        execute: async () => 'ran',
      }),
  }
}

/** Sends a command through a gate, in an empty workspace with nobody to ask. The command is never run. */
export async function runGateExample(gate: Plugin, { command, tool, config }: GateExample): Promise<Outcome> {
  using workspace = tempFolder()
  await using pipeline = await Pipeline.start({ workspace: workspace.path })
  await pipeline.load(shellTool(tool))
  await pipeline.load(gate, config)
  return await pipeline.call(tool, { command })
}
