import { deepStrictEqual } from 'node:assert'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { packageOf } from '../../../generators/commands/eject.ts'
import { applyPlan } from '../../../generators/plan/apply.ts'
import { planNewPackage } from '../../../generators/plan/package-plan.ts'
import { parseRecord } from '../../../runtime/store/index.ts'
import { Pipeline, type Plugin } from '../../../runtime/testing/index.ts'
import { scratchWorkspace } from '../../scratch-workspace.ts'
import { type Comparison, type Timed, compare } from '../measure.ts'
import { descendantsOf, residentMb } from '../process-tree.ts'
import { BODIES, csvOf, rowsOf } from './sandbox/bodies.ts'
import { type Call, afterPause, caller } from './sandbox/calls.ts'
import { freshWorkerPlugin } from './sandbox/fresh-worker.ts'

using workspace = scratchWorkspace()
for (const [name, code] of Object.entries(BODIES)) {
  const { tool } = parseRecord({ name, description: name, code })
  applyPlan(workspace.root, await planNewPackage(workspace, { folder: name, ...packageOf(tool) }))
}
deepStrictEqual((await workspace.kit('build')).exitCode, 0)
const built = (name: string): Promise<Plugin> =>
  import(pathToFileURL(join(workspace.root, 'packages', name, 'lib/index.js')).href)

await using ours = await Pipeline.start()
await using theirs = await Pipeline.start()
for (const [name, code] of Object.entries(BODIES)) await theirs.load(freshWorkerPlugin(name, code))

const SUM = { a: 1, b: 2 }

async function row(
  name: string,
  tool: string,
  args: object,
  drive: (call: Call) => unknown,
  more: Partial<Comparison> = {},
): Promise<void> {
  const [ourCall, theirCall] = [caller(ours, tool, args), caller(theirs, tool, args)]
  if (!more.ours) deepStrictEqual(await ourCall(), await theirCall())
  await compare({
    name: `sandbox, ${name}`,
    beside: 'fresh worker and vm',
    ours: () => drive(ourCall),
    theirs: () => drive(theirCall),
    ...more,
  })
}

for (const [name, wait] of [
  ['first call, no process yet', 0],
  ['first call, a second after loading', 1000],
] as const) {
  const first = async (): Promise<Timed> => {
    const unload = await ours.load(await built('add'))
    return afterPause(caller(ours, 'add', SUM), wait).finally(unload)
  }
  await row(name, 'add', SUM, afterPause, { ours: first, rounds: 5 })
}

for (const name of Object.keys(BODIES)) await ours.load(await built(name))
const inSequence = async (call: Call, count = 100): Promise<void> => {
  for (let done = 0; done < count; done++) await call()
}
// Before the rows below, whose workers leave memory behind in this process.
const residents: number[] = []
for (let thousands = 0; thousands < 10; thousands++) {
  await inSequence(caller(ours, 'add', SUM), 1000)
  residents.push(
    Math.round([process.pid, ...descendantsOf(process.pid)].reduce((sum, pid) => sum + residentMb(pid), 0)),
  )
}
console.log(`| sandbox, memory after each 1,000 of 10,000 calls | | | | | flat | ${residents.join(', ')} MB |`)

await row('warm call', 'add', SUM, afterPause, { target: { ratio: 1 / 10 }, rounds: 61 })
await row('100 calls back to back', 'add', SUM, inSequence, { target: { ratio: 1 / 6 }, rounds: 3 })
await row('100 kB of CSV', 'csv', { csv: csvOf(1e5) }, afterPause)
await row('5 MB of CSV', 'csv', { csv: csvOf(5e6) }, afterPause)
await row('1 MB of JSON in and out', 'rows', { rows: rowsOf(1e6) }, afterPause)
// Last, and with only the sandbox's processes in its memory: 100 workers leave hundreds of megabytes behind here.
await row('100 calls at once', 'add', SUM, (call) => Promise.all(Array.from({ length: 100 }, call)), {
  rounds: 3,
  external: true,
})
