import type { Guest } from './guest.ts'

type Decoder = new () => { decode(data?: unknown): string }

/** The engine's own decoder knows only Unicode, so the process decodes. */
export function decoderModule({ host, load }: Guest): { TextDecoder: Decoder } {
  let lastId = 0

  class TextDecoder {
    readonly #id = ++lastId
    readonly encoding: string
    readonly fatal: boolean
    readonly ignoreBOM: boolean

    constructor(label: unknown = 'utf-8', options?: { fatal?: unknown; ignoreBOM?: unknown } | null) {
      this.encoding = host<string>('encodingOf', String(label))
      this.fatal = Boolean(options?.fatal)
      this.ignoreBOM = Boolean(options?.ignoreBOM)
    }

    decode(data: unknown = new Uint8Array(), options?: { stream?: unknown } | null): string {
      const bytes = load('requests').bytesOf(data)
      if (!bytes) throw new TypeError('The "input" argument must be an ArrayBuffer or a view of one.')
      return host('decode', this.#id, this.encoding, this.fatal, this.ignoreBOM, bytes, Boolean(options?.stream))
    }
  }

  return { TextDecoder }
}
