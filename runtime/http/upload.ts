/** A file that a request sends. */
export class Upload {
  readonly name: string
  readonly type: string
  readonly bytes: Uint8Array

  constructor(name: string, type: string, bytes: Uint8Array) {
    this.name = name
    this.type = type
    this.bytes = bytes
  }

  /** The type to send it under as a whole body: its own if `allowed` lists that, or else the first in that list. */
  typeAmong(allowed: string): string {
    const types = allowed.split(',').map((type) => type.trim())
    const fixed = types.filter((type) => !type.includes('*'))
    return fixed.length < types.length || fixed.includes(this.type) ? this.type : fixed[0]!
  }

  /** JSON and forms hold no bytes, so there a file is base64. */
  toJSON(): string {
    return Buffer.from(this.bytes).toString('base64')
  }
}
