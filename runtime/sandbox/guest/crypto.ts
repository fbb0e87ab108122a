import type { Guest } from './guest.ts'

/** Web Crypto, answered by Node's, in one object with the functions of `node:crypto`. */
export function cryptoModule({ host, load }: Guest): { crypto: object } {
  const { bytesOf } = load('encoding')
  const MAX_RANDOM_BYTES = 65_536
  const keyIds = new WeakMap<object, number>()

  function requireBytes(data: unknown): Uint8Array {
    const bytes = bytesOf(data)
    if (bytes) return bytes
    throw new TypeError('The data must be bytes. For text, use new TextEncoder().encode(text).')
  }

  /** Bytes cross as base64 inside the JSON, and a key as its number: the key itself stays in the process. */
  function written(this: Record<string, unknown>, name: string, value: unknown): unknown {
    const bytes = bytesOf(this[name])
    if (bytes) return { $bytes: host('toText', bytes, 'base64') }
    return keyIds.has(value as object) ? { $key: keyIds.get(value as object) } : value
  }

  function revived(name: string, value: { $bytes?: string; $key?: number } | null): unknown {
    if (value?.$bytes !== undefined) {
      const bytes = host<Uint8Array>('toBytes', value.$bytes, 'base64')
      return name === '' ? bytes.buffer : bytes
    }
    if (value?.$key === undefined) return value
    const { $key, ...key } = value
    keyIds.set(key, $key)
    return key
  }

  const subtle: Record<string, unknown> = {
    async digest(algorithm: string | { name: string }, data: unknown): Promise<ArrayBufferLike> {
      const name = String(typeof algorithm === 'object' ? algorithm.name : algorithm).toLowerCase()
      if (/^sha-(1|256|384|512)$/.test(name)) return host<Uint8Array>('hash', name, requireBytes(data)).buffer
      throw new DOMException(`Unrecognized algorithm name. For ${name}, try crypto.createHash.`, 'NotSupportedError')
    },
  }
  for (const method of host<string>('subtleMethods').split(' ')) {
    subtle[method] = async (...args: unknown[]): Promise<unknown> => {
      const question = JSON.stringify(args, written)
      const answer = await load('requests').request<string>({ origin: new Error() }, 'subtle', method, question)
      return JSON.parse(answer, revived)
    }
  }

  function getRandomValues(view: unknown): unknown {
    const tag = Object.prototype.toString.call(view)
    if (!ArrayBuffer.isView(view) || /Float|DataView/.test(tag))
      throw new DOMException('The data argument must be an integer-type TypedArray', 'TypeMismatchError')
    if (view.byteLength > MAX_RANDOM_BYTES)
      throw new DOMException('The requested length exceeds 65,536 bytes', 'QuotaExceededError')
    host('fillRandom', bytesOf(view))
    return view
  }

  const webcrypto = { subtle, getRandomValues, randomUUID: () => host('randomUUID') }
  return { crypto: { ...webcrypto, ...load('nodeCrypto'), webcrypto } }
}
