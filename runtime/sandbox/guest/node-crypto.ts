import type { Wire } from '../protocol.ts'
import type { Guest } from './guest.ts'

/** The functions of `node:crypto` that bodies reach for by habit. */
export function nodeCryptoModule({ host, load, nextId }: Guest): object {
  const { bytesOf, bytesOfData, joined } = load('encoding')

  function textOrBuffer(output: Uint8Array | string): Buffer | string {
    return typeof output === 'string' ? output : Buffer.from(output.buffer)
  }

  class Hash {
    readonly #algorithm: string
    readonly #key: Uint8Array | undefined
    readonly #chunks: Uint8Array[] = []

    constructor(algorithm: unknown, key?: Uint8Array) {
      this.#algorithm = String(algorithm)
      this.#key = key
    }

    update(data: unknown, encoding?: string): this {
      this.#chunks.push(bytesOfData(data, encoding))
      return this
    }

    digest(encoding?: string): string | Buffer {
      const data = this.#chunks.length === 1 ? this.#chunks[0] : joined(this.#chunks)
      return textOrBuffer(host('hash', this.#algorithm, data, this.#key, encoding))
    }
  }

  /** The cipher itself stays in the process until `final`. */
  class Cipher {
    readonly #id = nextId()
    #authTag: Uint8Array | undefined

    constructor(decrypts: boolean, [algorithm, key, iv, options]: unknown[]) {
      const start = iv === null ? undefined : bytesOfData(iv)
      host('openCipher', this.#id, decrypts, String(algorithm), bytesOfData(key), start, JSON.stringify(options))
    }

    update(data: unknown, inputEncoding?: string, outputEncoding?: string): string | Buffer {
      const input = bytesOfData(data, inputEncoding ?? undefined)
      return textOrBuffer(host('useCipher', this.#id, 'update', input, undefined, outputEncoding))
    }

    final(encoding?: string): string | Buffer {
      try {
        return textOrBuffer(host('useCipher', this.#id, 'final', encoding))
      } finally {
        this.#authTag = host('closeCipher', this.#id)
      }
    }

    getAuthTag(): string | Buffer {
      if (!this.#authTag) throw new Error('Only a cipher such as aes-256-gcm has a tag, and only after final().')
      return textOrBuffer(this.#authTag)
    }

    setAuthTag(tag: unknown, encoding?: string): this {
      return this.#set('setAuthTag', bytesOfData(tag, encoding))
    }

    setAAD(data: unknown): this {
      return this.#set('setAAD', bytesOfData(data))
    }

    setAutoPadding(isOn: unknown = true): this {
      return this.#set('setAutoPadding', Boolean(isOn))
    }

    #set(method: string, value: Wire): this {
      host('useCipher', this.#id, method, value)
      return this
    }
  }

  return {
    randomInt: (...range: number[]) => host('randomInt', ...range),
    randomBytes(size: number) {
      const bytes = Buffer.alloc(size)
      host('fillRandom', bytes)
      return bytes
    },
    createHash: (algorithm: unknown) => new Hash(algorithm),
    createHmac: (algorithm: unknown, key: unknown) => new Hash(algorithm, bytesOfData(key)),
    createCipheriv: (...args: unknown[]) => new Cipher(false, args),
    createDecipheriv: (...args: unknown[]) => new Cipher(true, args),
    timingSafeEqual: (one: unknown, other: unknown) => host('timingSafeEqual', bytesOf(one), bytesOf(other)),
    pbkdf2Sync: (password: unknown, salt: unknown, iterations: number, length: number, digest: string) =>
      textOrBuffer(host('pbkdf2', bytesOfData(password), bytesOfData(salt), iterations, length, digest)),
    scryptSync: (password: unknown, salt: unknown, length: number, options: unknown) =>
      textOrBuffer(host('scrypt', bytesOfData(password), bytesOfData(salt), length, JSON.stringify(options))),
  }
}
