import type { Guest } from './guest.ts'

interface FormModule {
  readonly FormData: object
  encodeForm(form: Iterable<[string, string | File]>): { bytes: Uint8Array; type: string }
  decodeForm(bytes: Uint8Array, contentType: string): object
}

/** FormData, and its form in a request or a response. */
export function formModule({ host, load }: Guest): FormModule {
  function fieldOf(value: unknown, fileName: unknown): string | File {
    if (!(value instanceof Blob)) return String(value)
    if (value instanceof File && fileName === undefined) return value
    return new File([value], String(fileName ?? 'blob'), { type: value.type })
  }

  class FormData extends load('pairs').Pairs<string | File> {
    override append(name: unknown, value: unknown, fileName?: unknown): void {
      super.append(name, fieldOf(value, fileName))
    }

    override set(name: unknown, value: unknown, fileName?: unknown): void {
      super.set(name, fieldOf(value, fileName))
    }

    get [Symbol.toStringTag](): string {
      return 'FormData'
    }
  }

  function encodeForm(form: Iterable<[string, string | File]>): { bytes: Uint8Array; type: string } {
    const boundary = `----form-${crypto.randomUUID()}`
    const quoted = (name: string): string => `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`
    const parts = [...form].flatMap(([name, value]) => {
      const start = `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}`
      if (typeof value === 'string') return `${start}\r\n\r\n${value.replace(/\r\n?|\n/g, '\r\n')}\r\n`
      const type = value.type.replace(/[\r\n]/g, '') || 'application/octet-stream'
      return [`${start}; filename=${quoted(value.name)}\r\nContent-Type: ${type}\r\n\r\n`, value, '\r\n']
    })
    const bytes = load('blob').contentOf(new Blob([...parts, `--${boundary}--\r\n`]))!
    return { bytes, type: `multipart/form-data; boundary=${boundary}` }
  }

  function decodeForm(bytes: Uint8Array, contentType: string): FormData {
    const form = new FormData()
    const boundary = /^multipart\/form-data.*boundary="?([^";]+)/i.exec(contentType)?.[1]
    if (boundary !== undefined) {
      const parts = `\r\n${host<string>('toText', bytes, 'latin1')}`.split(`\r\n--${boundary}`)
      for (const part of parts.slice(1, -1)) appendPart(form, part)
    } else if (/^application\/x-www-form-urlencoded/i.test(contentType)) {
      for (const [name, value] of new URLSearchParams(new TextDecoder().decode(bytes))) form.append(name, value)
    } else throw new TypeError(`A body of the type "${contentType}" is not a form.`)
    return form
  }

  function appendPart(form: FormData, latin1: string): void {
    const bytes = host<Uint8Array<ArrayBuffer>>('toBytes', latin1, 'latin1')
    const headEnd = latin1.indexOf('\r\n\r\n')
    const head = new TextDecoder().decode(bytes.subarray(0, headEnd))
    const content = bytes.subarray(headEnd + 4)
    const attribute = (name: string): string | undefined =>
      new RegExp(`; *${name}="([^"]*)"`, 'i').exec(head)?.[1]?.replace(/%(22|0D|0A)/g, decodeURIComponent)
    const fileName = attribute('filename')
    const type = /^content-type: *(.*)/im.exec(head)?.[1] ?? 'text/plain'
    const value = fileName === undefined ? new TextDecoder().decode(content) : new File([content], fileName, { type })
    form.append(attribute('name'), value)
  }

  return { FormData, encodeForm, decodeForm }
}
