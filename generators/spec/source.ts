import { type Document, LineCounter, isAlias, isMap, isScalar, isSeq, parseDocument, visit } from 'yaml'
import { KitError } from '../kit-error.ts'

const MAX_SPEC_CHARS = 1_000_000

/** The YAML of one spec, and the way back from a value to its line. */
export class SpecSource {
  readonly data: unknown
  readonly #file: string
  readonly #lines = new LineCounter()
  readonly #document: Document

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
    this.#refuseWhatJsonCannotHold()
    try {
      this.data = this.#document.toJS()
    } catch (error) {
      throw this.#errorAt(0, `${(error as Error).message}. Write the value out in place of the alias.`)
    }
  }

  /** `file:line:column`, of the value at this path or of the nearest one that exists. */
  place(path: readonly PropertyKey[]): string {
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

  #refuseWhatJsonCannotHold(): void {
    visit(this.#document, {
      Scalar: (_key, { value, source = '', range }) => {
        const isInexact =
          typeof value === 'number' &&
          (!Number.isFinite(value) ||
            (/^[-+]?\d+$/.test(source) && BigInt(source) !== BigInt(value) && String(value) !== source))
        if (isInexact) throw this.#errorAt(range?.[0] ?? 0, `A JSON number cannot hold ${source}. Quote it as text.`)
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
