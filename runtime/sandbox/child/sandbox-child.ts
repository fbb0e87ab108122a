import { memoryBytes } from '../budgets.ts'
import type { ChildMessage, Job, Reply } from '../protocol.ts'
import { Call, type Report } from './call.ts'
import { Engine } from './engine.ts'

/** Node seldom gives memory back, so a process that has grown past this is replaced. */
const MAX_RSS_BYTES = 256 * 2 ** 20

/** V8 compiles each part of the engine on first use, which is better done before a real call waits for it. */
const REHEARSAL: Job = {
  type: 'run',
  code: 'return { text: args.words.map((word) => `${word}`.trim()).join(), sum: await (1 + args.n) }',
  args: '{"words":["a"],"n":0.5}',
  longStrings: [],
  env: { tool: 'rehearsal', scope: 'global' },
  timeoutMs: 60_000,
  maxResultChars: 100,
}

const memoryLimitMb = Number(process.argv[2])
const send = (message: ChildMessage): unknown => process.send?.(message)

/** The next call's engine is made while nobody waits for it. */
let nextEngine = Engine.create(memoryBytes(memoryLimitMb))
let current: Call | undefined

async function run(job: Job, report: Report): Promise<void> {
  const engine = await nextEngine
  current = new Call(engine, job, memoryLimitMb, report)
  await current.run()
  current = undefined
  engine.vm.dispose()
  nextEngine = Engine.create(memoryBytes(memoryLimitMb))
}

const reportDone: Report = (ending, logs) =>
  send({ type: 'done', ending, logs, isSpent: process.memoryUsage.rss() > MAX_RSS_BYTES })

process.on('disconnect', () => process.exit())
process.on('message', (message: Job | Reply) =>
  message.type === 'run' ? run(message, reportDone) : current?.pending.settle(message),
)
await run(REHEARSAL, () => {})
send({ type: 'ready' })
