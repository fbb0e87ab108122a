import { expectingFailure } from '../harness/failure-log.ts'
import { type FileMap, tempFolder } from '../harness/folder.ts'
import { type Outcome, Pipeline, type Plugin } from '../harness/pipeline.ts'

/** The inputs of one example in tool.yml. */
export interface Example {
  readonly arguments: object
  readonly config?: object
  /** The plugin's keys for those settings of the tool that have another name in its toolset. */
  readonly configKeys?: Readonly<Record<string, string>>
  readonly files?: FileMap
  /** Calls to make first, which must succeed. */
  readonly before?: readonly { readonly tool: string; readonly arguments: object }[]
  /** Part of the message that the call is meant to fail with. Such a failure is not logged. */
  readonly error?: string
}

/** Calls a tool in a fresh workspace that holds the example's files, with an empty store. Requests for approval are granted. */
export async function runExample(
  plugin: Plugin,
  tool: string,
  example: Example,
  prepare?: (workspace: string) => unknown,
): Promise<Outcome> {
  using workspace = tempFolder(example.files)
  await prepare?.(workspace.path)
  await using pipeline = await Pipeline.start({ workspace: workspace.path, approve: () => 'allowed-once' })
  const settings = Object.entries(example.config ?? {}).map(([name, value]) => [
    example.configKeys?.[name] ?? name,
    value,
  ])
  await pipeline.load(plugin, Object.fromEntries(settings))
  for (const earlier of example.before ?? []) {
    const { error } = await pipeline.call(earlier.tool, earlier.arguments)
    if (error !== undefined) throw new Error(`The example's call of ${earlier.tool} failed: ${error}`)
  }
  const call = (): Promise<Outcome> => pipeline.call(tool, example.arguments)
  return await (example.error === undefined ? call() : expectingFailure(example.error, call))
}
