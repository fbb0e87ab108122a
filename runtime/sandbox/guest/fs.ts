import type { Guest } from './guest.ts'

export function fsModule({ load }: Guest): { fs: object; afterWrites(): Promise<void> | undefined } {
  const { request, bytesOf } = load('requests')

  const writes = new Set<Promise<unknown>>()

  function checked(path: unknown): string {
    if (typeof path === 'string') return path
    throw new TypeError(`The path must be a string, not ${path === null ? 'null' : typeof path}.`)
  }

  const fs = {
    async readFile(path: unknown): Promise<string> {
      return request<string>({ origin: new Error() }, 'fs.readFile', checked(path))
    },
    async writeFile(path: unknown, content: unknown): Promise<void> {
      const data = typeof content === 'string' ? content : bytesOf(content)
      if (data === undefined)
        throw new TypeError('The content must be a string or bytes. For data, use JSON.stringify.')
      const write = request({ origin: new Error() }, 'fs.writeFile', checked(path), data)
      writes.add(write)
      await write.finally(() => writes.delete(write))
    },
    async list(dir: unknown = '.'): Promise<unknown> {
      return JSON.parse(await request<string>({ origin: new Error() }, 'fs.list', checked(dir)))
    },
  }

  /** A write that the body did not wait for must still land, or fail the call as an unhandled rejection: hence the tick. */
  function afterWrites(): Promise<void> | undefined {
    if (writes.size === 0) return undefined
    return Promise.allSettled(writes).then(() => new Promise((done) => load('timers').setTimeout(() => done())))
  }

  return { fs, afterWrites }
}
