/** A problem that the user can fix. Its message names the cause and the remedy, and is printed without a stack. */
export class KitError extends Error {}

/** Maps every item, and reports the problems of all of them at once. */
export async function mapOrReportAll<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  const problems = new Set<string>()
  for (const item of items) {
    try {
      results.push(await map(item))
    } catch (error) {
      if (!(error instanceof KitError)) throw error
      problems.add(error.message)
    }
  }
  if (problems.size > 0) throw new KitError([...problems].join('\n'))
  return results
}
