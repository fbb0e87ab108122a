/** The start of a text, at most `length` long. It never ends in half a character. */
export function startOf(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '')
}

/** The text, or its start and an ellipsis. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${startOf(text, length)}…`
}

/** Both ends of a text, because the cause of a failure is as often at the end as at the start. */
export function bothEnds(text: string, length: number): string {
  if (text.length <= length) return text
  const start = startOf(text, length / 2)
  const end = text.slice(-length / 2).replace(/^[\uDC00-\uDFFF]/, '')
  return `${start}\n[… ${text.length - start.length - end.length} characters left out]\n${end}`
}

/** The most that the model is given of one result. */
export interface TextLimit {
  /** The config key that sets it. */
  readonly setting: string
  readonly size: number
  /** With `bytes`, the note on the cut fits within the size too. The default is `characters`. */
  readonly unit?: 'characters' | 'bytes'
}

const ROOM_FOR_NOTE = 100

/** Cuts a text at its limit and says so. Text that is already cut stays as it is. */
export function cut(text: string, { setting, size, unit = 'characters' }: TextLimit): string {
  const sizeOf = (part: string): number => (unit === 'bytes' ? Buffer.byteLength(part) : part.length)
  if (sizeOf(text) <= size) return text
  const noteStart = `\n[truncated at ${setting}: ${size} of `
  const noteAt = text.lastIndexOf(noteStart)
  if (noteAt !== -1 && noteAt <= size && text.length - noteAt < ROOM_FOR_NOTE) return text
  const length = unit === 'bytes' ? lengthWithin(text, size - ROOM_FOR_NOTE) : size
  return `${startOf(text, length)}${noteStart}${sizeOf(text)} ${unit} shown]`
}

/** How much of the start of a text fits in this many bytes. */
function lengthWithin(text: string, bytes: number): number {
  return new TextEncoder().encodeInto(text, new Uint8Array(Math.max(bytes, 0))).read
}
