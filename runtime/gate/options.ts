interface Option {
  readonly name: string
  readonly value: 'none' | 'required' | 'optional'
}

export interface Grammar {
  /** By spelling, dashes included. */
  readonly options: ReadonlyMap<string, Option>
  /** Whether the start of a long option stands for it. */
  readonly abbreviates: boolean
  /** Whether the first operand ends the options, as it does for a program that runs another. */
  readonly stopsAtOperand: boolean
}

export interface Arguments {
  /** Each option in force, by its first spelling, with its values. The one given last comes last. */
  readonly options: ReadonlyMap<string, readonly string[]>
  readonly operands: readonly string[]
  /** How many operands came before `--`, when there was one. */
  readonly separator: number | undefined
  /** Operands that follow an option which the grammar lacks, and so may be its value. */
  readonly doubtful: ReadonlySet<number>
}

/** Reads a list such as `--force|-f --repo= --rebase|-r[=]`: `=` takes a value, `[=]` only one that is attached. */
export function grammar(list: string, traits: Partial<Omit<Grammar, 'options'>> = {}): Grammar {
  const options = new Map<string, Option>()
  for (const entry of list.match(/\S+/g) ?? []) {
    const spellings = entry.replace(/\[=]$|=$/, '').split('|')
    const value = entry.endsWith('[=]') ? 'optional' : entry.endsWith('=') ? 'required' : 'none'
    for (const spelling of spellings) options.set(spelling, { name: spellings[0] ?? spelling, value })
  }
  return { options, abbreviates: false, stopsAtOperand: false, ...traits }
}

const NO_OPTIONS: Arguments['options'] = new Map()
const NO_DOUBTS: Arguments['doubtful'] = new Set()

export function readArguments(args: readonly string[], syntax: Grammar): Arguments {
  const hasOptions = syntax.stopsAtOperand ? args[0]?.[0] === '-' : args.some((arg) => arg[0] === '-')
  if (hasOptions) return new ArgumentReader(args, syntax).read()
  return { options: NO_OPTIONS, operands: args, separator: undefined, doubtful: NO_DOUBTS }
}

class ArgumentReader {
  readonly #args: readonly string[]
  readonly #syntax: Grammar
  readonly #options = new Map<string, string[]>()
  #next = 0

  constructor(args: readonly string[], syntax: Grammar) {
    this.#args = args
    this.#syntax = syntax
  }

  read(): Arguments {
    const args = this.#args
    let operands: string[] = []
    let separator: number | undefined
    let doubtful: Set<number> | undefined
    while (this.#next < args.length) {
      const arg = args[this.#next++] ?? ''
      if (arg === '--') separator = operands.length
      if (arg === '--' || arg === '--end-of-options') break
      if (arg[0] !== '-' || arg === '-') {
        operands.push(arg)
        if (this.#syntax.stopsAtOperand) break
      } else if (!this.#readOption(arg) && !arg.includes('=')) (doubtful ??= new Set()).add(operands.length)
    }
    if (this.#next < args.length) operands = operands.concat(args.slice(this.#next))
    return { options: this.#options, operands, separator, doubtful: doubtful ?? NO_DOUBTS }
  }

  /** Like the two below, it returns whether the grammar has the option. */
  #readOption(arg: string): boolean {
    const equals = arg.indexOf('=')
    const spelling = equals < 0 ? arg : arg.slice(0, equals)
    const isLong = arg[1] === '-' || (spelling.length > 2 && this.#syntax.options.has(spelling))
    return isLong ? this.#readLong(spelling, equals < 0 ? undefined : arg.slice(equals + 1)) : this.#readBundle(arg)
  }

  #readLong(spelling: string, attached: string | undefined): boolean {
    const meant = optionsMeant(spelling, this.#syntax)
    // The program refuses an ambiguous abbreviation, so any reading of it is safe.
    for (const option of meant) this.#take(option, meant.length > 1 ? (attached ?? '') : attached)
    if (meant.length > 0 || !spelling.startsWith('--no-')) return meant.length > 0
    for (const { name } of optionsMeant(`--${spelling.slice(5)}`, this.#syntax)) this.#options.delete(name)
    return true
  }

  #readBundle(bundle: string): boolean {
    let option: Option | undefined
    for (let at = 1; at < bundle.length; at++) {
      option = this.#syntax.options.get(`-${bundle[at]}`)
      if (!option) continue
      const isLast = option.value !== 'none' || bundle[at + 1] === '='
      this.#take(option, isLast ? bundle.slice(at + 1).replace(/^=/, '') || undefined : undefined)
      if (isLast) break
    }
    return option !== undefined
  }

  #take({ name, value }: Option, attached: string | undefined): void {
    const values = this.#options.get(name) ?? []
    values.push(attached ?? (value === 'required' ? (this.#args[this.#next++] ?? '') : ''))
    this.#options.delete(name)
    this.#options.set(name, values)
  }
}

function optionsMeant(spelling: string, { options, abbreviates }: Grammar): Option[] {
  const exact = options.get(spelling)
  if (exact || !abbreviates) return exact ? [exact] : []
  const meant: Option[] = []
  for (const [known, option] of options) if (known.startsWith(spelling)) meant.push(option)
  return meant
}

export function hasAny({ options }: Arguments, ...names: string[]): boolean {
  return names.some((name) => options.has(name))
}

export function lastValue({ options }: Arguments, name: string): string | undefined {
  return options.get(name)?.at(-1)
}
