/** A problem that the user can fix. Its message names the cause and the remedy, and is printed without a stack. */
export class KitError extends Error {}

/** Maps every item, `atOnce` at a time, and reports the problems of all of them together. */
export async function mapOrReportAll<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => Promise<Result>,
  atOnce: number = 1,
): Promise<Result[]> {
  const results: Result[] = []
  const problemAt: string[] = []
  const queue = items.entries()
  async function workThroughQueue(): Promise<void> {
    for (const [index, item] of queue) {
      try {
        results[index] = await map(item)
      } catch (error) {
        if (!(error instanceof KitError)) throw error
        problemAt[index] = error.message
      }
    }
  }
  await Promise.all(Array.from({ length: atOnce }, workThroughQueue))
  const problems = new Set(Object.values(problemAt))
  if (problems.size > 0) throw new KitError([...problems].join('\n'))
  return results
}
