import { type Document, LineCounter, isAlias, isMap, isScalar, isSeq, parseDocument, visit } from 'yaml'
import { KitError } from '../kit-error.ts'
import { inKnownCase } from './section.ts'
import { WrittenScalar, mapScalars, writtenText } from './written.ts'

const MAX_SPEC_CHARS = 1_000_000

export type SpecPath = readonly PropertyKey[]

/** What a kind needs of the spec's file while it describes a package. */
export interface SpecView {
  readonly hasProblems: boolean
  /** Notes a problem at its line. The message follows the path: "parameters.a.default must be…". */
  report(path: SpecPath, message: string): void
  /** An error of the same form, for a problem that nothing can go on from. */
  errorAt(path: SpecPath, message: string): KitError
  /** What is written at this path. */
  valueAt(path: SpecPath): unknown
  /** Takes the number or boolean at this path as text, as it was typed. */
  takeAsText(path: SpecPath): string | undefined
  /** Takes the value at this path as JSON to send on, with each number as it was typed. */
  takeAsJson(path: SpecPath): unknown
}

/** The YAML of one spec, and the way back from a value to its line and to its text as written. */
export class SpecSource implements SpecView {
  readonly #file: string
  readonly #lines = new LineCounter()
  readonly #document: Document
  /** In a list of one, so that the spec itself can be replaced as any part of it can. */
  readonly #tree: unknown[]
  readonly #problems: string[] = []

  constructor(file: string, text: string) {
    this.#file = file
    if (text.length > MAX_SPEC_CHARS)
      throw this.#errorAt(0, 'The spec is over 1,000,000 characters. Move large examples into tests.')
    this.#document = parseDocument(text.replace(/\r\n?/g, '\n'), {
      lineCounter: this.#lines,
      prettyErrors: false,
      stringKeys: true,
      merge: true,
    })
    const [fault] = [...this.#document.errors, ...this.#document.warnings]
    if (fault) {
      const remedy = text.includes('\u00A0')
        ? 'The file has no-break spaces, as text copied from a web page does. Retype them as plain spaces.'
        : 'Fix the YAML: indent with spaces, and quote text that has ": " or starts with a symbol.'
      throw this.#errorAt(fault.pos[0], `${fault.message}. ${remedy}`)
    }
    this.#prepareNodes()
    try {
      // The copy parts an alias from its anchor: one may be text and the other a number.
      this.#tree = [mapScalars(this.#document.toJS(), (scalar) => scalar)]
    } catch (error) {
      throw this.#errorAt(0, `${(error as Error).message}. Write the value out in place of the alias.`)
    }
  }

  valueAt(path: SpecPath): unknown {
    const [parent, key] = this.#slot(path)
    return Object.hasOwn(parent, key) ? mapScalars(parent[key], (scalar) => scalar.value) : undefined
  }

  get hasProblems(): boolean {
    return this.#problems.length > 0
  }

  report(path: SpecPath, message: string): void {
    this.#problems.push(this.errorAt(path, message).message)
  }

  errorAt(path: SpecPath, message: string): KitError {
    return new KitError(`${this.#place(path)}: ${path.join('.') || 'The spec'} ${message}`)
  }

  takeAsText(path: SpecPath): string | undefined {
    const [parent, key] = this.#slot(path)
    const text = writtenText(parent[key])
    if (text !== undefined) parent[key] = text
    return text
  }

  takeAsJson(path: SpecPath): unknown {
    const [parent, key] = this.#slot(path)
    const json = mapScalars(parent[key], (scalar) => scalar.toExactJson())
    if (json !== undefined) parent[key] = json
    return mapScalars(json, (scalar) => scalar.value)
  }

  /** All that was reported. */
  problems(): KitError {
    return new KitError([...new Set(this.#problems)].join('\n'))
  }

  /** Throws the problems, and refuses a number that would change and that nobody took as it was typed. */
  finish(): void {
    if (this.hasProblems) throw this.problems()
    mapScalars(this.#tree, ({ isInexact, text, offset }) => {
      if (isInexact) throw this.#errorAt(offset, `A JSON number cannot hold ${text}. Quote it as text.`)
    })
  }

  #slot(path: SpecPath): [parent: Record<string, unknown>, key: string] {
    let [parent, key] = [this.#tree as object as Record<string, unknown>, '0']
    for (const step of path.map(String)) {
      parent = Object(parent[key]) as Record<string, unknown>
      key = Object.hasOwn(parent, step) ? step : inKnownCase(step, Object.keys(parent))
    }
    return [parent, key]
  }

  /** `file:line:column`, of the value at this path or of the nearest one that exists. */
  #place(path: SpecPath): string {
    let node: unknown = this.#document.contents
    let offset = this.#document.contents?.range?.[0] ?? 0
    for (const step of path) {
      if (isAlias(node)) node = node.resolve(this.#document)
      const keyOf = (pair: { key: unknown }): string => String(isScalar(pair.key) && pair.key.value)
      const pairs = isMap(node) ? node.items : []
      const pair =
        pairs.find((item) => keyOf(item) === step) ??
        pairs.find((item) => keyOf(item).toLowerCase() === String(step).toLowerCase())
      node = isSeq(node) ? node.items[Number(step)] : pair?.value
      offset = ((pair?.key ?? node) as { range?: number[] } | undefined)?.range?.[0] ?? offset
    }
    return this.#placeAt(offset)
  }

  #prepareNodes(): void {
    visit(this.#document, {
      Scalar: (role, node) => {
        const { value, source = '', range } = node
        if (role !== 'key' && typeof value !== 'string') node.value = new WrittenScalar(value, source, range?.[0] ?? 0)
      },
      Alias: (_key, alias, ancestors) => {
        const target = alias.resolve(this.#document)
        if (!target || ancestors.includes(target)) {
          throw this.#errorAt(
            alias.range?.[0] ?? 0,
            `*${alias.source} is a YAML alias with no finished anchor. Quote it if it is text.`,
          )
        }
      },
    })
  }

  #placeAt(offset: number): string {
    const { line, col } = this.#lines.linePos(offset)
    return `${this.#file}:${Math.max(line, 1)}:${Math.max(col, 1)}`
  }

  #errorAt(offset: number, message: string): KitError {
    return new KitError(`${this.#placeAt(offset)}: ${message}`)
  }
}
