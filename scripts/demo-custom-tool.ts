import { existsSync } from 'node:fs'
import { KIT_ROOT } from '../generators/files.ts'
import { KitError } from '../generators/kit-error.ts'
import { findWorkspace } from '../generators/workspace.ts'
import type { Dsh } from '../runtime/harness/dsh.ts'
import { Store, parseRecord } from '../runtime/store/index.ts'
import { packPackage } from './build/pack.ts'

const TOOL = {
  name: 'tag_word',
  description: 'Wraps a word in a tag.',
  parameters: { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] },
  code: 'return `<tag>${args.word}</tag>`',
}

export const DEMO_CALL = { name: TOOL.name, arguments: { word: 'harness' } }

/** Leaves the demo's custom tool in this dsh's home. */
export async function makeCustomTool(dsh: Dsh): Promise<void> {
  if (!existsSync(`${KIT_ROOT}/packages/custom-tool`)) {
    console.log("The custom-tool plugin is only in the kit's own repository, so the demo stores the tool itself.")
    return (await Store.open(dsh.home)).shelf(dsh.workspace).put(parseRecord(TOOL).tool)
  }
  await dsh.install([await packPackage('custom-tool', findWorkspace(KIT_ROOT))])
  const script = [{ name: 'custom_tool_create', arguments: TOOL }, DEMO_CALL]
  const { results } = await dsh.run(script)
  script.forEach((call, step) => console.log(`${call.name} ${JSON.stringify(call.arguments)}\n  -> ${results[step]}`))
  if (results.some((result) => result.startsWith('Error'))) throw new KitError('The demo stopped at the error above.')
}
