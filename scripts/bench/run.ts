import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { runVisibly } from '../../generators/programs.ts'
import { findWorkspace, packageFolders } from '../../generators/workspace.ts'
import { tempFolder } from '../../runtime/harness/folder.ts'
import { buildPackages } from '../build/build.ts'
import { TABLE_HEAD } from './measure.ts'

const folder = join(import.meta.dirname, 'suites')
const suites = readdirSync(folder).flatMap((file) => /^(.*)\.ts$/.exec(file)?.[1] ?? [])
const chosen = process.argv.length > 2 ? process.argv.slice(2) : suites
const unknown = chosen.find((suite) => !suites.includes(suite))
if (unknown) {
  console.error(`Usage: pnpm bench [suite]...\nThere is no suite "${unknown}". The suites are: ${suites.join(', ')}.`)
  process.exit(1)
}

const workspace = findWorkspace()
await buildPackages(workspace, packageFolders(workspace))
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n\n${TABLE_HEAD}`)
// With this set, every Node process first reads certificates, which more than doubles the start-up that rows compare with.
delete process.env.NODE_EXTRA_CA_CERTS
// Git's writes leave snapshots, which do not belong in the user's own DSH home.
using home = tempFolder()
process.env.DSH_HOME = home.path
// A process each, so that one suite's heap is not in the next one's memory.
for (const suite of chosen) {
  if ((await runVisibly(join(folder, `${suite}.ts`), [], workspace.root)) !== 0) process.exitCode = 1
}
