import { Store, parseRecord } from '../../../../runtime/store/index.ts'
import { Dsh, type Profile } from '../../../../runtime/testing/index.ts'
import { packPackage } from '../../../build/pack.ts'

export const SHIPPED: readonly string[] = ['json', 'git', 'custom-tool']

const TOOL = {
  description: 'Count how often each word of a text occurs, and return the most frequent ones.',
  parameters: {
    type: 'object',
    properties: {
      text: { type: 'string', description: 'The text to read.' },
      top: { type: 'integer', description: 'How many words to return.' },
    },
    required: ['text'],
  },
  code: `const counts = new Map()
for (const word of args.text.toLowerCase().match(/\\p{L}+/gu) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1)
return [...counts].sort((a, b) => b[1] - a[1]).slice(0, args.top ?? 10)`,
}

/** A dsh with every shipped plugin installed from its tarball, and 100 global custom tools named `tool_0` and up. */
export async function equippedDsh(profile: Profile): Promise<Dsh> {
  const dsh = await Dsh.create()
  const tarballs = []
  for (const folder of SHIPPED) tarballs.push(await packPackage(folder))
  await dsh.install(tarballs, profile)
  await storeTools(await Store.open(dsh.home), undefined, 100)
  return dsh
}

export function storeTools(store: Store, workspace: string | undefined, count: number): Promise<void> {
  return store.locked(() => {
    for (let index = 0; index < count; index++) {
      const name = `tool_${index}`
      // Each body differs, so that the engine cannot reuse a parse.
      store.shelf(workspace).put(parseRecord({ ...TOOL, name, code: `// ${name}\n${TOOL.code}` }).tool)
    }
  })
}
