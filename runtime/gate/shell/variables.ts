import { isKnown } from './text.ts'

/** A variable's value. A plain one has one element. */
export type Value = readonly string[]

const MOST_KEPT = 8
const MOST_COMBINATIONS = 64

/** Which branch runs is unknown, so a variable holds every value that it may have. */
export class Variables {
  /** `$0`, `$1` and so on, when they are known. */
  parameters: Value | undefined
  /** Turned off, each variable has only its latest value. */
  explores = true
  readonly #values = new Map<string, readonly Value[]>()
  /** The branch in which each variable was last set. Branch 0 always runs. */
  readonly #setIn = new Map<string, number>()
  /** What the running function's local variables hide. */
  #hidden: Map<string, readonly Value[] | undefined> | undefined
  #branch = 0
  #branches = 0
  #picks: ReadonlyMap<string, number> | undefined
  #forks: Map<string, number> | undefined

  get isEmpty(): boolean {
    return this.#values.size === 0
  }

  get(name: string): Value | undefined {
    const values = this.#values.get(name)
    return values && this.pick(name, values)
  }

  set(name: string, values: readonly Value[]): void {
    const isCertain = this.#branch === 0 || this.#setIn.get(name) === this.#branch
    const earlier = isCertain ? [] : (this.#values.get(name) ?? [])
    const others = earlier.slice(0, MOST_KEPT).filter((old) => !values.some((value) => isSame(value, old)))
    this.#values.set(name, values.concat(others))
    // Once it holds values from outside this branch, a later assignment here must keep them too.
    this.#setIn.set(name, earlier.length > 0 ? -1 : this.#branch)
  }

  /** Runs `body` with a variable that ends with it. */
  with<Result>(name: string, values: readonly Value[], body: () => Result): Result {
    const earlier = this.#values.get(name)
    this.#values.set(name, values)
    const result = body()
    this.#restore(name, earlier)
    return result
  }

  inFunction<Result>(body: () => Result): Result {
    const [outer, hidden] = [this.#hidden, new Map<string, readonly Value[] | undefined>()]
    this.#hidden = hidden
    const result = body()
    for (const [name, values] of hidden) this.#restore(name, values)
    this.#hidden = outer
    return result
  }

  makeLocal(name: string): void {
    if (!this.#hidden || this.#hidden.has(name)) return
    this.#hidden.set(name, this.#values.get(name))
    this.#values.delete(name)
  }

  #restore(name: string, values: readonly Value[] | undefined): void {
    if (values) this.#values.set(name, values)
    else this.#values.delete(name)
    this.#setIn.delete(name)
  }

  /** Splits where IFS says. */
  split(text: string): string[] {
    const separators = this.get('IFS')?.[0]?.slice(0, 16)
    if (separators === undefined || !isKnown(separators)) return text.split(/[ \t\n]+/)
    return text.split(new RegExp(`[${separators.replace(/[\\\]^-]/g, '\\$&')}]+`))
  }

  withParameters<Result>(parameters: Value | undefined, body: () => Result): Result {
    const earlier = this.parameters
    this.parameters = parameters
    const result = body()
    this.parameters = earlier
    return result
  }

  /** Runs code that may not run, so that what it assigns adds to what was there. */
  perhaps<Result>(body: () => Result): Result {
    const outer = this.#branch
    this.#branch = ++this.#branches
    const result = body()
    this.#branch = outer
    return result
  }

  /** One of several possibilities. `variants` comes back for the others. */
  pick<Choice>(key: string, choices: readonly Choice[]): Choice | undefined {
    if (choices.length < 2 || !this.explores) return choices[0]
    ;(this.#forks ??= new Map()).set(key, choices.length)
    return choices[this.#picks?.get(key) ?? 0]
  }

  /** Calls `expand` for each combination of the possibilities that it meets. */
  variants<Result>(expand: () => Result): Result[] {
    const [outerPicks, outerForks] = [this.#picks, this.#forks]
    this.#picks = this.#forks = undefined
    const results = [expand()]
    for (const picks of otherPicks(this.#forks)) {
      this.#picks = picks
      results.push(expand())
    }
    this.#picks = outerPicks
    this.#forks = outerForks
    return results
  }
}

function isSame(a: Value, b: Value): boolean {
  return a.length === b.length && a.every((element, index) => element === b[index])
}

/** Every combination while they are few, and after that each further possibility once. */
function otherPicks(forks: ReadonlyMap<string, number> | undefined): ReadonlyMap<string, number>[] {
  if (!forks) return []
  const all = [new Map<string, number>()]
  for (const [key, count] of forks) {
    const bases = all.slice(0, all.length * count <= MOST_COMBINATIONS ? all.length : 1)
    for (let choice = 1; choice < count; choice++) for (const base of bases) all.push(new Map(base).set(key, choice))
  }
  return all.slice(1)
}
