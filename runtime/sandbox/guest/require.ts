import type { Guest } from './guest.ts'

type Callback = (error: unknown, value?: unknown) => void

/** Node's modules that bodies ask for by habit. Each is made of what the sandbox has anyway, so none adds a right. */
export function requireModule({ load }: Guest): { require(name: unknown): object } {
  function files(): object {
    if (!('fs' in globalThis)) throw new ReferenceError('fs is not defined')
    return load('fs').module
  }

  async function delay(ms: number, value?: unknown, options?: unknown): Promise<unknown> {
    if (options !== undefined) throw new TypeError("This setTimeout takes no options. Race it with the signal's event.")
    return new Promise((done) => setTimeout(done, ms, value))
  }

  function promisify(work: (...args: unknown[]) => void): (...args: never[]) => Promise<unknown> {
    if (work === setTimeout) return delay
    return (...args) =>
      new Promise((resolve, reject) => {
        const settle: Callback = (error, value) => (error ? reject(error) : resolve(value))
        work(...args, settle)
      })
  }

  const MODULES: Readonly<Record<string, () => object>> = {
    buffer: () => ({ Buffer, Blob, File, atob, btoa }),
    crypto: () => crypto,
    fs: files,
    'fs/promises': files,
    path: () => load('path').path,
    'timers/promises': () => ({ setTimeout: delay }),
    url: () => ({ URL, URLSearchParams }),
    util: () => ({
      format: (...values: unknown[]) => load('console').format(values),
      promisify,
      TextDecoder,
      TextEncoder,
    }),
    zlib: () => load('zlib'),
  }
  const made = new Map<string, object>()

  return {
    require(given) {
      const name = String(given).replace(/^node:/, '')
      if (!Object.hasOwn(MODULES, name)) {
        const problem = `The sandbox has no module ${JSON.stringify(name)}. It has ${Object.keys(MODULES).join(', ')}`
        throw Object.assign(new Error(`${problem}, and globals such as fetch and DOMParser.`), {
          code: 'MODULE_NOT_FOUND',
        })
      }
      if (!made.has(name)) made.set(name, MODULES[name]!())
      return made.get(name)!
    },
  }
}
