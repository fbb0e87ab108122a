import { availableParallelism } from 'node:os'

/** One job per core. After a failure no new job starts, and the running ones finish first. */
export async function mapInParallel<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  const failures: unknown[] = []
  const queue = items.entries()
  const work = async (): Promise<void> => {
    for (const [index, item] of queue) {
      if (failures.length > 0) return
      results[index] = await map(item)
    }
  }
  await Promise.all(
    Array.from({ length: availableParallelism() }, () => work().catch((error: unknown) => failures.push(error))),
  )
  if (failures.length > 0) throw failures[0]
  return results
}
