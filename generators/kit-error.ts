import { mapInParallel } from './in-parallel.ts'

/** A problem that the user can fix. Its message names the cause and the remedy, and is printed without a stack. */
export class KitError extends Error {}

/** Maps every item, and reports the problems of all of them at once. */
export async function mapOrReportAll<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const outcomes = await mapInParallel(items, (item) =>
    map(item).catch((error: unknown) => {
      if (error instanceof KitError) return error
      throw error
    }),
  )
  const problems = new Set(outcomes.flatMap((outcome) => (outcome instanceof KitError ? outcome.message : [])))
  if (problems.size > 0) throw new KitError([...problems].join('\n'))
  return outcomes as Result[]
}
