import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { type Context, renderValue } from '../../../../runtime/host/index.ts'
import type { Plugin } from '../../../../runtime/testing/index.ts'

const WORKER = `
const { parentPort, workerData: { code, args } } = require('node:worker_threads')
const lines = []
const console = { log: (...values) => void lines.push(require('node:util').format(...values)) }
const globals = { console, setTimeout, structuredClone, URL, TextEncoder, TextDecoder, atob, btoa }
const body = require('node:vm').runInNewContext('(async (args) => {' + code + '\\n})', globals)
body(args).then((value) => parentPort.postMessage(JSON.stringify(value)))`

/** The usual design, as a plugin: a new worker thread and a new vm context for each call. It checks nothing. */
export function freshWorkerPlugin(name: string, code: string): Plugin {
  return {
    inject: ['tools'],
    apply(ctx: Context): void {
      ctx.tools.register({
        name,
        description: 'Runs in a fresh worker.',
        parameters: { type: 'object' },
        output: { schema: {}, render: (_args, value) => [{ type: 'text', text: renderValue(value).slice(0, 16_000) }] },
        async execute(args) {
          const resourceLimits = { maxOldGenerationSizeMb: 128 }
          const worker = new Worker(WORKER, { eval: true, workerData: { code, args }, env: {}, resourceLimits })
          const [json] = (await once(worker, 'message')) as [string]
          void worker.terminate()
          return JSON.parse(json)
        },
      })
    },
  }
}
