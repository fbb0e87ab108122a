import { spawn } from 'node:child_process'
import { subscribe } from 'node:diagnostics_channel'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { isRunning } from '../../harness/is-running.ts'
import { tempFolder } from '../../testing/index.ts'
import { holdSandbox } from '../index.ts'
import { run, valueOf } from './run-body.ts'

const PATIENTLY = { timeout: 60_000 }

const children = []
subscribe('child_process', ({ process: child }) => children.push(child))

/** The sandbox processes that are running. Each test uses a memory limit, and so a pool, of its own. */
function childrenWith(memoryLimitMb) {
  return children.filter(({ pid, spawnargs }) => spawnargs.at(-1) === String(memoryLimitMb) && isRunning(pid))
}

/** A body that says when it is running, and then spins. */
function spinning(config, signal) {
  const started = Promise.withResolvers()
  const outcome = run(`fs.list(); for (;;);`, {
    config,
    signal,
    scope: 'workspace',
    beforeFileAccess: async () => started.resolve(),
  })
  return { started: started.promise, outcome }
}

test('100 calls at once queue for at most four processes, which end with their last holder', async () => {
  const config = { memoryLimitMb: 41 }
  const releases = [holdSandbox(config), holdSandbox(config)]
  await vi.waitFor(() => expect(childrenWith(41)).toHaveLength(1), PATIENTLY)
  const numbers = Array.from({ length: 100 }, (_, n) => n)
  const code = 'await new Promise((done) => setTimeout(done, args.n % 10 ? 0 : 60)); return args.n'
  expect(await Promise.all(numbers.map((n) => valueOf(code, { config, args: { n } })))).toEqual(numbers)
  expect(childrenWith(41).length).toBeLessThanOrEqual(4)
  releases[0]()
  expect(childrenWith(41)).not.toEqual([])
  releases[1]()
  await vi.waitFor(() => expect(childrenWith(41)).toEqual([]), PATIENTLY)
})

test('two copies of the runtime, as in two plugins, share one process', async () => {
  const config = { memoryLimitMb: 46 }
  await valueOf('return 1', { config })
  vi.resetModules()
  const copy = await import('./run-body.ts')
  expect(copy.valueOf).not.toBe(valueOf)
  await copy.valueOf('return 1', { config })
  expect(childrenWith(46)).toHaveLength(1)
})

test('an idle process ends', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  await valueOf('return 1', { config: { memoryLimitMb: 42 } })
  expect(childrenWith(42)).toHaveLength(1)
  // It counts as idle once it has tidied up.
  await sleep(1000)
  vi.advanceTimersByTime(15_000).useRealTimers()
  await vi.waitFor(() => expect(childrenWith(42)).toEqual([]), PATIENTLY)
})

test('a cancelled call and a killed process each cost only that call', async () => {
  const config = { memoryLimitMb: 43 }
  const controller = new AbortController()
  const cancelled = spinning(config, controller.signal)
  await cancelled.started
  const waiting = run('return 1', { config, signal: controller.signal })
  controller.abort()
  expect([(await cancelled.outcome).error?.code, (await waiting).error?.code]).toEqual(['ABORTED', 'ABORTED'])

  const killed = spinning({ memoryLimitMb: 44 })
  await killed.started
  childrenWith(44)[0].kill('SIGKILL')
  expect((await killed.outcome).error).toMatchObject({
    code: 'SANDBOX_FAILED',
    message: expect.stringContaining('SIGKILL'),
  })
  for (const memoryLimitMb of [43, 44]) expect(await valueOf('return 1', { config: { memoryLimitMb } })).toBe(1)
})

test('a process that cannot start fails the call with the cause', async () => {
  const { execPath } = process
  using empty = tempFolder()
  process.execPath = `${empty.path}/node`
  const outcome = await run('return 1', { config: { memoryLimitMb: 45 } }).finally(() => (process.execPath = execPath))
  expect(outcome.error?.message).toContain('ENOENT')
})

function host(statements) {
  const script = `import { run } from ${JSON.stringify(new URL('run-body.ts', import.meta.url).href)}\n${statements}`
  return spawn(process.execPath, ['--input-type=module', '-e', script], { stdio: ['ignore', 'pipe', 'inherit'] })
}

test('a warm process does not keep its host from exiting', async () => {
  const [code] = await once(host(`process.exitCode = (await run('return 7')).value`), 'exit')
  expect(code).toBe(7)
})

test('a busy process does not outlive a killed host', async () => {
  const parent = host(`import { subscribe } from 'node:diagnostics_channel'
    let child
    subscribe('child_process', (message) => (child ??= message.process))
    const beforeFileAccess = async () => process.stdout.write(String(child.pid))
    run('fs.list(); for (;;);', { scope: 'workspace', config: { timeoutMs: 120_000 }, beforeFileAccess })`)
  const child = Number((await once(parent.stdout, 'data'))[0])
  expect(isRunning(child)).toBe(true)
  parent.kill('SIGKILL')
  await vi.waitFor(() => expect(isRunning(child)).toBe(false), PATIENTLY)
})
