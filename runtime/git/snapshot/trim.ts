// Keeps the store under its size and age.
import { readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { contentsOf } from './change.ts'
import { paced } from './pace.ts'
import type { SnapshotStore } from './store.ts'

const HOUR_MS = 3_600_000
/** Trimming goes below the cap, so that the next call need not trim again. */
const TARGET_SHARE = 0.8

/** Drops the oldest changes, and then content that none needs. The newest change always stays. */
export async function trim(store: SnapshotStore): Promise<void> {
  const { usage } = store
  const now = Date.now()
  if (usage.writers > 0 || (usage.bytes <= store.maxBytes && Math.abs(now - usage.measuredAt) < HOUR_MS)) return
  const contents = await measure(store.contents)
  const changeFiles = await measure(store.changes)
  const isOverCap = sizeOf(contents) + sizeOf(changeFiles) > store.maxBytes
  const room = store.maxBytes * (isOverCap ? TARGET_SHARE : 1)

  const needed = new Set<string>()
  let bytes = 0
  let isFull = false
  await paced(store.read(), (change) => {
    const added = [...new Set(contentsOf(change))].filter((id) => !needed.has(id))
    const ownSize = statSync(store.fileOf(change), { throwIfNoEntry: false })?.size ?? 0
    const size = added.reduce((sum, id) => sum + (contents.get(id)?.size ?? 0), ownSize)
    isFull ||= bytes > 0 && bytes + size > room
    const mayBeRunning = change.isOpen && now - change.time < HOUR_MS
    if (!mayBeRunning && (isFull || now - change.time > store.maxAgeMs)) return store.remove(change)
    for (const id of added) needed.add(id)
    bytes += size
  })
  await paced(contents, ([id, { size, usedAt }]) => {
    if (needed.has(id)) return
    // What a snapshot has just used saves the next one from copying it, and another process may be about to list it.
    const isRecent = !isOverCap && now - usedAt < HOUR_MS
    const isInUse = usage.writers > 0 || (statSync(store.pathOf(id), { throwIfNoEntry: false })?.mtimeMs ?? 0) > usedAt
    if (isRecent || isInUse) bytes += size
    else rmSync(store.pathOf(id), { force: true })
  })
  Object.assign(usage, { bytes, measuredAt: now })
}

type Sizes = Map<string, { size: number; usedAt: number }>

async function measure(folder: string): Promise<Sizes> {
  const sizes: Sizes = new Map()
  await paced(readdirSync(folder), (name) => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false })
    if (stats) sizes.set(name, { size: stats.size, usedAt: stats.mtimeMs })
  })
  return sizes
}

function sizeOf(sizes: Sizes): number {
  return sizes.values().reduce((sum, { size }) => sum + size, 0)
}
