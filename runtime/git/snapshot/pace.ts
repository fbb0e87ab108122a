import { setImmediate as nextTurn } from 'node:timers/promises'

const SLICE_MS = 8

/** Visits items in order, and lets the host run in between. For many small files, synchronous calls cost far less. */
export async function paced<Item>(items: Iterable<Item>, visit: (item: Item) => unknown): Promise<void> {
  let sliceStart = performance.now()
  for (const item of items) {
    const result = visit(item)
    if (result instanceof Promise) await result
    if (performance.now() - sliceStart < SLICE_MS) continue
    await nextTurn()
    sliceStart = performance.now()
  }
}
