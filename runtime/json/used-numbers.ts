// A JSON document is first read with every number as a double. Code whose result would differ if one of them had been
// rounded says so here, and `Document` then looks up the digits of those numbers alone.

/** Past this many, it is quicker to check every number of the document. */
export const MAX_USED_NUMBERS = 100_000

let used: Set<number> | undefined

export function dependOn(number: number): void {
  if (used && used.size <= MAX_USED_NUMBERS) used.add(number)
}

export function recordingUse<Result>(numbers: Set<number>, work: () => Result): Result {
  const outer = used
  used = numbers
  try {
    return work()
  } finally {
    used = outer
  }
}
