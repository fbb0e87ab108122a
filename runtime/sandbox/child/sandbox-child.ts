import { memoryBytes } from '../budgets.ts'
import type { ChildMessage, Job, Reply } from '../protocol.ts'
import { Call } from './call.ts'
import { Engine } from './engine.ts'

/** Node seldom gives memory back, so a process that has grown past this is replaced. */
const MAX_RSS_BYTES = 256 * 2 ** 20

const memoryLimitMb = Number(process.argv[2])
const send = (message: ChildMessage): unknown => process.send?.(message)

/** The next call's engine is made while nobody waits for it. */
let nextEngine = Engine.create(memoryBytes(memoryLimitMb))
let current: Call | undefined

async function run(job: Job): Promise<void> {
  const engine = await nextEngine
  current = new Call(engine, job, memoryLimitMb)
  const { ending, logs } = await current.run()
  current = undefined
  send({ type: 'done', ending, logs, isSpent: process.memoryUsage.rss() > MAX_RSS_BYTES })
  engine.vm.dispose()
  nextEngine = Engine.create(memoryBytes(memoryLimitMb))
}

process.on('disconnect', () => process.exit())
process.on('message', (message: Job | Reply) =>
  message.type === 'run' ? run(message) : current?.pending.settle(message),
)
await nextEngine
send({ type: 'ready' })
