import { ok } from 'node:assert'
import { x } from 'tinyexec'
import { tempFolder } from '../../../runtime/harness/folder.ts'
import { Store, parseRecord } from '../../../runtime/store/index.ts'
import { scratchWorkspace } from '../../scratch-workspace.ts'
import { compare } from '../measure.ts'
import { BODIES } from './sandbox/bodies.ts'

using home = tempFolder()
const store = await Store.open(home.path)
for (let index = 0; index < 100; index++) {
  store.global.put(parseRecord({ name: `tool_${index}`, description: 'Sums a CSV.', code: BODIES.csv }).tool)
}

async function eject(...flags: string[]): Promise<void> {
  using workspace = scratchWorkspace()
  const { exitCode, stderr } = await workspace.kit(
    'generate',
    'eject',
    'tool_7',
    '--dsh-home',
    home.path,
    '--no-install',
    ...flags,
  )
  ok(exitCode === 0, stderr)
}

const nodeStartUp = { beside: 'Node start-up', theirs: () => x(process.execPath, ['-e', '']), external: true }
await compare({ name: 'generate eject, one of 100 tools', ours: eject, ...nodeStartUp, target: { ratio: 15 } })
await compare({ name: 'generate eject --example', ours: () => eject('--example', '{"csv":"1,a,b,2"}'), ...nodeStartUp })
