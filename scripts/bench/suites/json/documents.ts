import { closeSync, openSync, writeSync } from 'node:fs'

function userRecord(id: number): string {
  return JSON.stringify({
    id,
    name: `user ${id}`,
    email: `u${id}@example.com`,
    score: ((id * 7) % 1000) / 10,
    active: id % 3 === 0,
    tags: ['a', 'bb'],
    address: { city: `Town ${id % 100}`, zip: String(10_000 + (id % 9000)) },
  })
}

/** The pieces of `{"items":[…]}`, filled with records and padded to exactly `bytes`. */
function* pieces(bytes: number): Generator<string> {
  let piece = `{"items":[${userRecord(0)}`
  let room = bytes - piece.length - ']}'.length
  for (let id = 1, next; (next = `,${userRecord(id)}`).length <= room; id++) {
    room -= next.length
    piece += next
    if (id % 10_000 > 0) continue
    yield piece
    piece = ''
  }
  yield `${piece}]}${' '.repeat(room)}`
}

export function documentText(bytes: number): string {
  return [...pieces(bytes)].join('')
}

/** In pieces, so that the benchmark's own heap stays out of the memory figures. */
export function writeDocument(path: string, bytes: number): void {
  const descriptor = openSync(path, 'w')
  for (const piece of pieces(bytes)) writeSync(descriptor, piece)
  closeSync(descriptor)
}
