import { once } from 'node:events'
import { Worker, isMainThread, parentPort, workerData } from 'node:worker_threads'
import { descendantsOf, residentMb } from './process-tree.ts'

/** The highest resident memory of this process and its descendants during `run`, sampled from another thread. */
export async function peakMemoryMb(run: () => unknown, descendantsOnly: boolean): Promise<number> {
  const sampler = new Worker(new URL(import.meta.url), { workerData: { descendantsOnly } })
  await once(sampler, 'message')
  await run()
  sampler.postMessage('report')
  const [peak] = (await once(sampler, 'message')) as [number]
  await sampler.terminate()
  return peak
}

if (!isMainThread) {
  const { descendantsOnly } = workerData as { descendantsOnly: boolean }
  let peak = 0
  const sample = (): number => {
    const pids = [...(descendantsOnly ? [] : [process.pid]), ...descendantsOf(process.pid)]
    return (peak = Math.max(
      peak,
      pids.reduce((sum, pid) => sum + residentMb(pid), 0),
    ))
  }
  setInterval(sample, 2)
  parentPort?.on('message', () => parentPort?.postMessage(sample())).postMessage('ready')
}
