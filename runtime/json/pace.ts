/** Looks up from synchronous work, and may throw to end it. Returns how much work may pass before it is called again. */
export type Supervisor = (nextWork: number) => number

let supervisor: Supervisor | undefined
let credit = 0

/** Every loop that can run long announces its work here first, in steps of roughly one value or character. */
export function spend(work: number = 1): void {
  if ((credit -= work) < 0) credit = supervisor?.(work) ?? 1_000_000
}

export function supervised<Result>(by: Supervisor, work: () => Result): Result {
  supervisor = by
  credit = 0
  try {
    return work()
  } finally {
    supervisor = undefined
  }
}

const SLICE_MS = 20
/** More work than this in one piece is too much for the host's thread. */
export const LONGEST_STEP = 1_000_000
/** The clock is read once in this much work, so spending this much has it read now. */
export const STRIDE = 32

/** The result of `work` if it takes only a short slice of this thread's time. Otherwise it is ended early. */
export function ifQuick<Result>(work: () => Result): Result | undefined {
  const end = performance.now() + SLICE_MS
  let isTooSlow = false
  const watchClock: Supervisor = (nextWork) => {
    isTooSlow ||= nextWork > LONGEST_STEP || performance.now() > end
    if (isTooSlow) throw new Error('out of time')
    return STRIDE - 1
  }
  try {
    return supervised(watchClock, work)
  } catch (error) {
    if (isTooSlow) return undefined
    throw error
  }
}
