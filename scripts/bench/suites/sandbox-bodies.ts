import { deepStrictEqual } from 'node:assert'
import { type Context, registerTools } from '../../../runtime/host/index.ts'
import { SANDBOX_DEFAULTS, sandboxOperation } from '../../../runtime/sandbox/index.ts'
import { Pipeline } from '../../../runtime/testing/index.ts'
import { compare } from '../measure.ts'
import { afterPause, caller } from './sandbox/calls.ts'
import { freshWorkerPlugin } from './sandbox/fresh-worker.ts'
import { EVERYDAY, OTHERS, type Workload } from './sandbox/workloads.ts'

await using ours = await Pipeline.start()
await using theirs = await Pipeline.start()

/** Gives ours / theirs. */
async function row([name, code, args = {}]: Workload): Promise<number> {
  const tool = { name: 'body', description: name, inputSchema: { type: 'object' } }
  const tools = [{ ...tool, operation: sandboxOperation(code, 'global') }]
  const unloads = [
    await ours.load({ inject: ['tools'], apply: (ctx: Context) => registerTools(ctx, SANDBOX_DEFAULTS, tools) }),
    await theirs.load(freshWorkerPlugin('body', code)),
  ]
  const [ourCall, theirCall] = [caller(ours, 'body', args), caller(theirs, 'body', args)]
  deepStrictEqual(await ourCall(), await theirCall())
  const ratio = await compare({
    name: `sandbox, ${name}`,
    beside: 'fresh worker and vm',
    ours: () => afterPause(ourCall),
    theirs: () => afterPause(theirCall),
    target: { ratio: 1 },
    rounds: 7,
    external: true,
  })
  for (const unload of unloads) await unload()
  return ratio
}

let product = 1
for (const workload of EVERYDAY) product *= await row(workload)
const mean = Number((product ** (1 / EVERYDAY.length)).toPrecision(3))
const verdict = mean <= 0.25 ? '≤ 0.25' : '≤ 0.25, **missed**'
console.log(`| sandbox, geometric mean of the ${EVERYDAY.length} bodies above | | | | ${mean} | ${verdict} | |`)
for (const workload of OTHERS) await row(workload)
