// The process's side of guest/crypto.ts and node-crypto.ts.
import type * as NodeCrypto from 'node:crypto'
import { types } from 'node:util'
import type { Wire } from '../protocol.ts'
import type { Operations } from './realm.ts'

const SUBTLE_METHODS =
  'encrypt decrypt sign verify generateKey importKey exportKey deriveBits deriveKey wrapKey unwrapKey'.split(' ')
const CIPHER_METHODS = ['update', 'final', 'setAuthTag', 'setAAD', 'setAutoPadding']
/** Each holds native memory. */
const MAX_CIPHERS = 1000

let loaded: typeof NodeCrypto | undefined
/** Loaded on first use, so that it does not slow the start of every process. */
const node = (): typeof NodeCrypto => (loaded ??= process.getBuiltinModule('node:crypto'))

export const CRYPTO_OPERATIONS: Operations = {
  hash(algorithm: string, data: Buffer, key?: Buffer, encoding?: NodeCrypto.BinaryToTextEncoding) {
    if (!key) return node().hash(algorithm, data, encoding ?? 'buffer')
    const digest = node().createHmac(algorithm, key).update(data).digest()
    return encoding ? digest.toString(encoding) : digest
  },
  fillRandom: (bytes: Buffer) => void node().randomFillSync(bytes),
  randomUUID: () => node().randomUUID(),
  randomInt: (first: number, second?: number) =>
    second === undefined ? node().randomInt(first) : node().randomInt(first, second),
  timingSafeEqual: (one: Buffer, other: Buffer) => node().timingSafeEqual(one, other),
  pbkdf2: (password: Buffer, salt: Buffer, iterations: number, length: number, digest: string) =>
    node().pbkdf2Sync(password, salt, iterations, length, digest),
  scrypt: (password: Buffer, salt: Buffer, length: number, options = '{}') =>
    node().scryptSync(password, salt, length, JSON.parse(options)),
  subtleMethods: () => SUBTLE_METHODS.join(' '),
}

/** For one call, with the ciphers that it has not finished. */
export function cipherOperations(): Operations {
  const ciphers = new Map<number, object>()
  return {
    openCipher(id: number, decrypts: boolean, algorithm: string, key: Buffer, iv?: Buffer, options = '{}') {
      if (ciphers.size >= MAX_CIPHERS) throw new RangeError(`${MAX_CIPHERS} ciphers are open. End each with final().`)
      const create = decrypts ? node().createDecipheriv : node().createCipheriv
      return void ciphers.set(id, create(algorithm, key, iv ?? null, JSON.parse(options)))
    },
    useCipher(id: number, method: string, ...args: Wire[]) {
      const cipher = ciphers.get(id)
      if (!cipher || !CIPHER_METHODS.includes(method)) throw new Error('The cipher has ended. Make a new one.')
      const output = Reflect.apply(Reflect.get(cipher, method), cipher, args) as Wire
      return output === cipher ? undefined : output
    },
    closeCipher(id: number) {
      const cipher = ciphers.get(id) as NodeCrypto.CipherGCM
      ciphers.delete(id)
      try {
        return cipher.getAuthTag()
      } catch {
        // Most kinds of cipher have none.
        return undefined
      }
    },
  }
}

/** `crypto.subtle` for one call, with that call's keys. Arguments and results are JSON. */
export class Subtle {
  readonly #keys: NodeCrypto.webcrypto.CryptoKey[] = []

  async perform(method: string, json: string): Promise<string> {
    if (!SUBTLE_METHODS.includes(method)) throw new TypeError(`crypto.subtle has no ${method}.`)
    const { subtle } = node().webcrypto
    const args = JSON.parse(json, (_name, value) => this.#revived(value)) as unknown[]
    const result: unknown = await Reflect.apply(Reflect.get(subtle, method), subtle, args)
    return JSON.stringify(result, (_name, value) => this.#written(value))
  }

  #revived(value: { $bytes?: unknown; $key?: unknown } | null): unknown {
    if (typeof value?.$bytes === 'string') return Buffer.from(value.$bytes, 'base64')
    return typeof value?.$key === 'number' ? this.#keys[value.$key] : value
  }

  #written(value: unknown): unknown {
    if (value instanceof ArrayBuffer || value instanceof Uint8Array)
      return { $bytes: Buffer.from(new Uint8Array(value)).toString('base64') }
    if (!types.isCryptoKey(value)) return value
    const { type, extractable, algorithm, usages } = value
    return { $key: this.#keys.push(value) - 1, type, extractable, algorithm, usages }
  }
}
