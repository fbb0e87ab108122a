// The images and files of a result.
import type { Secrets } from './secrets.ts'

export interface ResultFile {
  /** A file name, with its extension. */
  readonly name: string
  readonly data: Uint8Array | string
}

/** A file of a result, once the host has it. */
export interface Attachment {
  /** Where it is saved. */
  readonly path: string
  /** The line that tells the model of it. */
  readonly note: string
  /** The host's reference to it, if it is an image that the model can see. */
  readonly image?: object
}

const IMAGE_STARTS = {
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xFF\xD8\xFF/,
  'image/gif': /^GIF8[79]a/,
  'image/webp': /^RIFF.{4}WEBP/s,
}

/** The media type, if these bytes are an image of a type that models take. */
export function imageTypeOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12))
  return Object.entries(IMAGE_STARTS).find(([, pattern]) => pattern.test(start))?.[0]
}

/** The model may go on to read the file, so its secrets are masked too. Latin-1 leaves every other byte as it is. */
export function maskedBytes({ data }: ResultFile, secrets: Secrets): Uint8Array {
  if (typeof data === 'string') return Buffer.from(secrets.mask(data))
  return imageTypeOf(data) ? data : Buffer.from(secrets.mask(Buffer.from(data).toString('latin1')), 'latin1')
}
