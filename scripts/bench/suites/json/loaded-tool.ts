import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import type { Pipeline, Plugin } from '../../../../runtime/testing/index.ts'
import { Timed } from '../../measure.ts'

export interface LoadedTool {
  /** Calls the tool, and fails unless its text starts as expected. */
  ask(args: object, expected: string): Promise<void>
  /** The same with nothing cached, so the time includes starting an engine process. */
  askFirst(args: object, expected: string): Promise<Timed>
}

/** Loads the built json plugin, with the host's file service. */
export async function loadJsonTool(pipeline: Pipeline): Promise<LoadedTool> {
  const plugin = (await import(String(new URL('../../../../packages/json/lib/index.js', import.meta.url)))) as Plugin
  await pipeline.ctx.plugin((await import('@deepseek-ai/dsh-fs-local')).default, {})
  let unload = await pipeline.load(plugin)

  async function ask(args: object, expected: string): Promise<void> {
    const { text } = await pipeline.call('json', args)
    if (!text.startsWith(expected)) throw new Error(`json answered ${text.slice(0, 200)}, and not ${expected}`)
  }

  async function reload(): Promise<void> {
    await unload()
    unload = await pipeline.load(plugin)
  }

  async function askFirst(args: object, expected: string): Promise<Timed> {
    await reload()
    const start = performance.now()
    await ask(args, expected)
    const timed = new Timed(performance.now() - start)
    // Left alone, the process would go on to parse the file, and slow the peer's run.
    await reload()
    return timed
  }

  return { ask, askFirst }
}

/** Runs a peer such as jq, and fails unless its output has the expected text. */
export async function runPeer(program: string, args: string[], expected: string): Promise<Timed> {
  const start = performance.now()
  const { stdout } = await promisify(execFile)(program, args)
  if (!stdout.includes(expected)) throw new Error(`${program} answered ${stdout.slice(0, 200)}, and not ${expected}`)
  return new Timed(performance.now() - start)
}
