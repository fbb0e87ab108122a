// JMESPath gives null or no match where a query does not fit its document, and that reads like a true answer.
import { stringify } from '../stringify.ts'
import { type TypeName, type Value, typeOf } from '../value.ts'
import type { Node, NodeOf } from './syntax.ts'

const LITERAL_LENGTH_SHOWN = 60

/** Notes the parts of a query that never met the type that they need, in one run. */
export class Misfits {
  /** The note on each part, or undefined once it has met the right type. */
  readonly #notes = new Map<Node, string | undefined>()
  /** Spares a filter a look-up for each element. */
  #lastFit?: Node

  /** For `[*]` and `[?…]`, which need an array, and `.*`, which needs an object. */
  projected(node: Node, subject: Value, needed: TypeName): void {
    const found = typeOf(subject)
    if (found === needed) return this.#fit(node)
    if (this.#notes.has(node)) return
    if (found === 'array') this.#notes.set(node, '[.* needs an object, and met an array. Write [*] in its place.]')
    if (found === 'object') {
      this.#notes.set(
        node,
        '[A filter or [*] needs an array, and met an object. For its values, write values(x)[?…] or x.* instead.]',
      )
    }
  }

  compared(node: NodeOf<'Comparator'>, left: Value, right: Value): void {
    if (node === this.#lastFit || node.right.type !== 'Literal' || right === null) return
    const [found, needed] = [typeOf(left), typeOf(right)]
    if (found === needed) return this.#fit(node)
    if (this.#notes.has(node)) return
    const first = found === 'null' ? 'null, which a missing key gives' : `of the type ${found}`
    const literal = stringify(right, LITERAL_LENGTH_SHOWN).text
    this.#notes.set(
      node,
      `[Nothing that was compared with ${literal} is of its type, ${needed}. The first is ${first}.]`,
    )
  }

  notes(): string[] {
    return [...new Set(this.#notes.values())].filter((note) => note !== undefined)
  }

  #fit(node: Node): void {
    this.#notes.set(node, undefined)
    this.#lastFit = node
  }
}
