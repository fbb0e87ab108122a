import type { Wire } from '../protocol.ts'
import type { Entry, Status } from '../workspace-files.ts'
import type { Guest } from './guest.ts'

type Options = Record<string, unknown>
type Method = (...args: unknown[]) => Promise<unknown>

interface FsModule {
  readonly fs: object
  /** What `require` gives. As in Node, and unlike the global's, its `readFile` gives bytes unless it is told an encoding. */
  readonly module: object
  afterWrites(): Promise<void> | undefined
}

/** The part of `fs/promises` that a body gets. dsh's process does the work, and judges every path and option. */
export function fsModule({ load }: Guest): FsModule {
  const { request } = load('requests')
  const writes = new Set<Promise<unknown>>()

  function checked(path: unknown): string {
    if (typeof path === 'string') return path
    throw new TypeError(`The path must be a string, not ${path === null ? 'null' : typeof path}.`)
  }

  function optionsOf(given: unknown): Options {
    if (typeof given === 'string' || given === null) return { encoding: given }
    if (typeof given === 'object' || given === undefined) return { ...given }
    throw new TypeError(`The options must be an object, not a ${typeof given}.`)
  }

  function ask<Result extends Wire>(method: string, path: unknown, given?: unknown, second?: Wire): Promise<Result> {
    const { signal, ...options } = optionsOf(given)
    const asker = { origin: new Error(), signal: signal as AbortSignal | undefined }
    // JSON would drop an option that is a function, and then nobody could refuse it.
    const text = JSON.stringify(options, (_name, value) => (typeof value === 'function' ? 'a function' : value))
    return request<Result>(asker, `fs.${method}`, checked(path), text, second)
  }

  async function change(method: string, path: unknown, options?: unknown, second?: Wire): Promise<Wire> {
    const write = ask(method, path, options, second)
    writes.add(write)
    return write.finally(() => writes.delete(write))
  }

  function contentOf(data: unknown): string | Uint8Array {
    if (typeof data === 'string') return data
    const bytes = load('encoding').bytesOf(data)
    // A copy, because the request may have to wait while the body goes on to change its buffer.
    if (bytes) return new Uint8Array(bytes)
    throw new TypeError('The content must be a string or bytes. For data, use JSON.stringify.')
  }

  class Typed {
    readonly #type: Entry['type']
    readonly #isLink: boolean

    constructor({ type, isLink }: Omit<Entry, 'name'>, fields: object) {
      this.#type = type
      this.#isLink = isLink === true
      Object.assign(this, fields)
    }

    isFile(): boolean {
      return this.#type === 'file'
    }

    isDirectory(): boolean {
      return this.#type === 'directory'
    }

    isSymbolicLink(): boolean {
      return this.#isLink
    }
  }

  async function status(method: string, path: unknown, options: unknown): Promise<Typed> {
    const { type, isLink, ...fields } = JSON.parse(await ask<string>(method, path, options)) as Status
    const dates = (['atime', 'mtime', 'ctime', 'birthtime'] as const).map((name) => [
      name,
      new Date(Math.round(fields[`${name}Ms`])),
    ])
    return new Typed({ type, isLink }, { ...fields, ...Object.fromEntries(dates) })
  }

  function direntOf(folder: string, { name: path, ...kind }: Entry): Typed {
    const at = path.lastIndexOf('/')
    const prefix = /^(\.\/?)?$/.test(folder) ? '' : folder.replace(/\/?$/, '/')
    const above = at === -1 ? folder : prefix + path.slice(0, at)
    return new Typed(kind, { name: path.slice(at + 1), parentPath: above, path: above })
  }

  const methods = {
    async readFile(path: unknown, options?: unknown): Promise<string | Buffer> {
      const content = await ask<string | Uint8Array>('readFile', path, options)
      return typeof content === 'string' ? content : Buffer.from(content.buffer)
    },
    async readdir(folder: unknown = '.', options?: unknown): Promise<unknown[]> {
      const entries = JSON.parse(await ask<string>('readdir', folder, options)) as Entry[]
      const { withFileTypes } = optionsOf(options)
      return entries.map((entry) => (withFileTypes ? direntOf(checked(folder), entry) : entry.name))
    },
    async list(folder: unknown = '.', options?: unknown): Promise<unknown[]> {
      const entries = JSON.parse(await ask<string>('readdir', folder, options)) as Entry[]
      return entries.map(({ name, type }) => ({ name, type }))
    },
    stat: (path: unknown, options?: unknown) => status('stat', path, options),
    lstat: (path: unknown, options?: unknown) => status('lstat', path, options),
    access: async (path: unknown, mode?: unknown) => ask('access', path, { mode }),
    writeFile: async (path: unknown, data: unknown, options?: unknown) =>
      change('writeFile', path, options, contentOf(data)),
    appendFile: async (path: unknown, data: unknown, options?: unknown) =>
      change('appendFile', path, options, contentOf(data)),
    mkdir: (path: unknown, options?: unknown) =>
      change('mkdir', path, typeof options === 'number' ? { mode: options } : options),
    rename: async (from: unknown, to: unknown, options?: unknown) => change('rename', from, options, checked(to)),
    copyFile: async (from: unknown, to: unknown, mode?: unknown) => change('copyFile', from, { mode }, checked(to)),
    rm: (path: unknown, options?: unknown) => change('rm', path, options),
    rmdir: (path: unknown, options?: unknown) => change('rmdir', path, options),
    unlink: (path: unknown, options?: unknown) => change('unlink', path, options),
  }

  /** As in Node's `fs`, a function after the other arguments is called back. */
  function takingCallback(method: Method): Method {
    return (...args) => {
      if (typeof args.at(-1) !== 'function') return method(...args)
      const callback = args.pop() as (error: unknown, value?: unknown) => void
      return method(...args).then((value) => callback(null, value), callback)
    }
  }

  function fsWith(readFile: Method): object {
    const entries = Object.entries({ ...methods, readFile }).map(([name, method]) => [name, takingCallback(method)])
    const constants = { F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1, COPYFILE_EXCL: 1 }
    const fs = { ...Object.fromEntries(entries), constants } as object
    return Object.assign(fs, { promises: fs })
  }

  async function readFileAsInNode(path?: unknown, given?: unknown): Promise<unknown> {
    const options = optionsOf(given)
    return methods.readFile(path, { ...options, encoding: options.encoding ?? null })
  }

  /** A write that the body did not wait for must still land, or fail the call as an unhandled rejection: hence the tick. */
  function afterWrites(): Promise<void> | undefined {
    if (writes.size === 0) return undefined
    return Promise.allSettled(writes).then(() => new Promise((done) => load('timers').setTimeout(() => done())))
  }

  return { fs: fsWith(methods.readFile), module: fsWith(readFileAsInNode), afterWrites }
}
