import { frameReader } from '../frames.ts'
import type { ChildMessage, Job, Reply } from '../protocol.ts'
import { Call } from './call.ts'
import { freezeIntrinsics } from './freeze.ts'
import { MemoryGuard } from './memory.ts'
import { Realm } from './realm.ts'
import { send } from './send.ts'

const memoryLimitMb = Number(process.argv[2])
const memory = new MemoryGuard(memoryLimitMb)
freezeIntrinsics()

/** V8 compiles each function on first use, which is better done before a real call waits for it. */
const REHEARSAL: Job = {
  type: 'run',
  code: 'return { sum: await (1 + args.n) }',
  args: '{"n":0.5}',
  longStrings: [],
  env: { tool: 'rehearsal', scope: 'global' },
  folder: '',
  timeoutMs: 60_000,
  memoryLimitMb,
  maxResultChars: 100,
}

let nextRealm = new Realm(memory.limit)
let current: Call | undefined

async function serve(job: Job, report: (message: ChildMessage) => void): Promise<void> {
  memory.start()
  current = new Call(nextRealm, job, memory, report)
  const isSound = await current.run()
  current = undefined
  // The next call's context is made while nobody waits for it. That also lets go of the last one.
  nextRealm = new Realm(memory.limit)
  if (!isSound || !memory.finish()) process.kill(process.pid, 'SIGKILL')
  report({ type: 'ready' })
}

function receive(message: Job | Reply): void {
  if (message.type === 'run') void serve(message, send)
  else current?.pending.settle(message)
}

process.on('unhandledRejection', (reason, promise) => {
  // A failure of this process's own code is an object of its realm, which no body may get.
  if (Object.getPrototypeOf(promise) === Promise.prototype) throw reason
  current?.noteRejection(reason)
})
process.stdin.on(
  'data',
  frameReader((message) => receive(message as Job | Reply)),
)
process.stdin.on('end', () => process.kill(process.pid, 'SIGKILL'))
await serve(REHEARSAL, () => {})
await memory.online
send({ type: 'ready' })
