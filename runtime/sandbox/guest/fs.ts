import type { Guest } from './guest.ts'

export function fsModule({ load }: Guest): { fs: object } {
  const { request, bytesOf } = load('requests')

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
      await request({ origin: new Error() }, 'fs.writeFile', checked(path), data)
    },
    async list(dir: unknown = '.'): Promise<unknown> {
      return JSON.parse(await request<string>({ origin: new Error() }, 'fs.list', checked(dir)))
    },
  }
  return { fs }
}
