import { peakMemoryMb } from './peak-memory.ts'

/** A run may return a `Timed`, to leave its set-up out. Otherwise the whole call is timed. */
type Run = () => unknown

export interface Comparison {
  /** The interface and its input, as in "json, 50 MB file". */
  readonly name: string
  /** What it is compared with. */
  readonly beside: string
  readonly ours: Run
  readonly theirs: Run
  /** The most that ours / theirs may be, or ours - theirs in ms, or ours alone. */
  readonly target?: { readonly ratio: number } | { readonly addedMs: number } | { readonly ms: number }
  readonly rounds?: number
  /** Set when the work happens in child processes only, so that the benchmark's own memory is left out. */
  readonly external?: boolean
}

export class Timed {
  readonly ms: number
  constructor(ms: number) {
    this.ms = ms
  }
}

export const TABLE_HEAD =
  '| Interface | Ours | Beside | Theirs | Ours / theirs | Target | Peak memory |\n|---|---|---|---|---|---|---|'

/** Prints one table row: medians of alternating runs after one warm-up each, and the memory of one more run. Gives the ratio. */
export async function compare({
  name,
  beside,
  ours,
  theirs,
  target,
  rounds = 9,
  external = false,
}: Comparison): Promise<number> {
  const ourTimes: number[] = []
  const theirTimes: number[] = []
  for (let round = 0; round <= rounds; round++) {
    ourTimes.push(await time(ours))
    theirTimes.push(await time(theirs))
  }
  const [ourMs, theirMs] = [median(ourTimes.slice(1)), median(theirTimes.slice(1))]
  const memory = await peakMemoryMb(ours, external)
  const ratio = Number((ourMs / theirMs).toPrecision(3))
  const cells = [
    name,
    duration(ourMs),
    beside,
    duration(theirMs),
    ratio,
    verdict(target, ourMs, theirMs),
    `${Math.round(memory)} MB`,
  ]
  console.log(`| ${cells.join(' | ')} |`)
  return ratio
}

async function time(run: Run): Promise<number> {
  const start = performance.now()
  const result = await run()
  return result instanceof Timed ? result.ms : performance.now() - start
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN
}

function duration(ms: number): string {
  const [value, unit] = ms < 1 ? [ms * 1000, 'µs'] : ms < 1000 ? [ms, 'ms'] : [ms / 1000, 's']
  return `${Number(value.toPrecision(3))} ${unit}`
}

function verdict(target: Comparison['target'], ours: number, theirs: number): string {
  if (!target) return ''
  const [text, isMet] =
    'ratio' in target
      ? [`≤ ${Number(target.ratio.toPrecision(3))}`, ours / theirs <= target.ratio]
      : 'ms' in target
        ? [`≤ ${duration(target.ms)}`, ours <= target.ms]
        : [`≤ +${target.addedMs} ms`, ours - theirs <= target.addedMs]
  return isMet ? text : `${text}, **missed**`
}
