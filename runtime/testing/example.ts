import { type FileMap, tempFolder } from '../harness/folder.ts'
import { type Outcome, Pipeline, type Plugin } from '../harness/pipeline.ts'

/** The inputs of one example in tool.yml. */
export interface Example {
  readonly arguments: object
  readonly config?: object
  readonly files?: FileMap
}

/** Calls a tool in a fresh workspace that holds the example's files. Requests for approval are granted. */
export async function runExample(
  plugin: Plugin,
  tool: string,
  example: Example,
  prepare?: (workspace: string) => unknown,
): Promise<Outcome> {
  using workspace = tempFolder(example.files)
  await prepare?.(workspace.path)
  await using pipeline = await Pipeline.start({ workspace: workspace.path, approve: () => 'allowed-once' })
  await pipeline.load(plugin, example.config)
  return await pipeline.call(tool, example.arguments)
}
