import { setTimeout as sleep } from 'node:timers/promises'
import type { Pipeline } from '../../../../runtime/testing/index.ts'
import { Timed } from '../../measure.ts'

export type Call = () => Promise<unknown>

export const caller =
  (pipeline: Pipeline, tool: string, args: object): Call =>
  async () => {
    const { value, error } = await pipeline.call(tool, args)
    if (error) throw new Error(error)
    return value
  }

/** A model leaves at least this long between its calls. */
export async function afterPause(call: Call, ms = 30): Promise<Timed> {
  await sleep(ms)
  const start = performance.now()
  await call()
  return new Timed(performance.now() - start)
}
