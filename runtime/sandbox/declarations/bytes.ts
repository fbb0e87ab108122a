export const BYTES = `
type BufferEncoding = 'utf8' | 'utf-8' | 'utf16le' | 'ucs2' | 'latin1' | 'binary' | 'ascii' | 'base64' | 'base64url' | 'hex'
type SandboxNumber = 'Int8' | 'UInt8' | \`\${'Int16' | 'UInt16' | 'Int32' | 'UInt32' | 'Float' | 'Double'}\${'BE' | 'LE'}\`
type SandboxBigNumber = \`Big\${'Int64' | 'UInt64'}\${'BE' | 'LE'}\`

interface Buffer
  extends Uint8Array<ArrayBuffer>,
    Record<\`read\${SandboxNumber}\`, (offset?: number) => number>,
    Record<\`read\${SandboxBigNumber}\`, (offset?: number) => bigint>,
    Record<\`write\${SandboxNumber}\`, (value: number, offset?: number) => number>,
    Record<\`write\${SandboxBigNumber}\`, (value: bigint, offset?: number) => number> {
  toString(encoding?: BufferEncoding, start?: number, end?: number): string
  write(text: string, offset?: number, encoding?: BufferEncoding): number
  readUIntBE(offset: number, length: number): number
  readUIntLE(offset: number, length: number): number
  slice(start?: number, end?: number): Buffer
  subarray(start?: number, end?: number): Buffer
  indexOf(value: string | number | Uint8Array, offset?: number): number
  includes(value: string | number | Uint8Array, offset?: number): boolean
  equals(other: Uint8Array): boolean
  compare(other: Uint8Array): number
  copy(target: Uint8Array, targetStart?: number, start?: number, end?: number): number
}

declare const Buffer: {
  from(text: string, encoding?: BufferEncoding): Buffer
  from(bytes: ArrayBufferLike | ArrayLike<number>, offset?: number, length?: number): Buffer
  alloc(size: number, fill?: string | number): Buffer
  allocUnsafe(size: number): Buffer
  concat(parts: readonly Uint8Array[], length?: number): Buffer
  compare(one: Uint8Array, other: Uint8Array): number
  byteLength(value: string | BufferSource, encoding?: BufferEncoding): number
  isBuffer(value: unknown): value is Buffer
  isEncoding(name: string): name is BufferEncoding
}

interface CryptoKey {
  readonly type: 'secret' | 'public' | 'private'
  readonly extractable: boolean
  readonly algorithm: { name: string; [detail: string]: any }
  readonly usages: string[]
}

type SandboxData = string | BufferSource
type SandboxAlgorithm = string | CryptoKey['algorithm']
type SandboxKeyFormat = 'raw' | 'pkcs8' | 'spki' | 'jwk'
type SandboxCipher = (algorithm: SandboxAlgorithm, key: CryptoKey, data: BufferSource) => Promise<ArrayBuffer>

interface SandboxHash {
  update(data: SandboxData, encoding?: BufferEncoding): this
  digest(): Buffer
  digest(encoding: BufferEncoding): string
}

interface SandboxNodeCipher {
  update(data: SandboxData, input?: BufferEncoding): Buffer
  update(data: SandboxData, input: BufferEncoding | undefined, output: BufferEncoding): string
  final(): Buffer
  final(output: BufferEncoding): string
  getAuthTag(): Buffer
  setAuthTag(tag: SandboxData, encoding?: BufferEncoding): this
  setAAD(data: SandboxData): this
  setAutoPadding(isOn?: boolean): this
}

declare const crypto: {
  readonly subtle: {
    digest(algorithm: SandboxAlgorithm, data: BufferSource): Promise<ArrayBuffer>
    encrypt: SandboxCipher
    decrypt: SandboxCipher
    sign: SandboxCipher
    verify(algorithm: SandboxAlgorithm, key: CryptoKey, signature: BufferSource, data: BufferSource): Promise<boolean>
    /** A CryptoKey, or a pair with publicKey and privateKey. */
    generateKey(algorithm: SandboxAlgorithm, extractable: boolean, usages: string[]): Promise<any>
    importKey(format: SandboxKeyFormat, key: object, algorithm: SandboxAlgorithm, extractable: boolean, usages: string[]): Promise<CryptoKey>
    exportKey(format: SandboxKeyFormat, key: CryptoKey): Promise<any>
    deriveBits(algorithm: SandboxAlgorithm, base: CryptoKey, length?: number): Promise<ArrayBuffer>
    deriveKey(algorithm: SandboxAlgorithm, base: CryptoKey, derived: SandboxAlgorithm, extractable: boolean, usages: string[]): Promise<CryptoKey>
    wrapKey(format: SandboxKeyFormat, key: CryptoKey, wrapping: CryptoKey, algorithm: SandboxAlgorithm): Promise<ArrayBuffer>
    unwrapKey(format: SandboxKeyFormat, wrapped: BufferSource, wrapping: CryptoKey, algorithm: SandboxAlgorithm, unwrapped: SandboxAlgorithm, extractable: boolean, usages: string[]): Promise<CryptoKey>
  }
  randomUUID(): string
  getRandomValues<View extends ArrayBufferView>(view: View): View
  randomBytes(size: number): Buffer
  randomInt(max: number): number
  randomInt(min: number, max: number): number
  /** As in node:crypto, with md5, sha1, sha256, sha512 and others. */
  createHash(algorithm: string): SandboxHash
  createHmac(algorithm: string, key: SandboxData): SandboxHash
  createCipheriv(algorithm: string, key: SandboxData, iv: SandboxData | null, options?: object): SandboxNodeCipher
  createDecipheriv(algorithm: string, key: SandboxData, iv: SandboxData | null, options?: object): SandboxNodeCipher
  pbkdf2Sync(password: SandboxData, salt: SandboxData, iterations: number, length: number, digest: string): Buffer
  scryptSync(password: SandboxData, salt: SandboxData, length: number, options?: object): Buffer
  timingSafeEqual(one: BufferSource, other: BufferSource): boolean
}
`
