import type { Document } from '../document/document.ts'
import type { Format } from '../document/format.ts'
import { type Address, locate } from '../document/locate.ts'
import { type Parser, textOf } from '../document/parse.ts'

/** A large file, which is parsed only when a query needs the whole of it. */
export class OpenFile {
  readonly #format: Format
  readonly #parse: Parser
  #content: string | Document
  #wasSearched = false

  constructor(bytes: Uint8Array, format: Format, parse: Parser) {
    this.#format = format
    this.#parse = parse
    this.#content = textOf(bytes, format.language)
  }

  whole(): Document {
    if (typeof this.#content === 'string') this.#content = this.#parse(this.#content)
    return this.#content
  }

  /** One value, as a document of its own. Only a first query is served so: for further ones, parsing pays. */
  part(address: Address): Document | undefined {
    const { language, maxNesting } = this.#format
    if (typeof this.#content !== 'string' || language !== 'json' || this.#wasSearched) return undefined
    this.#wasSearched = true
    const text = locate(this.#content, address, maxNesting)
    return text === undefined ? undefined : this.#parse(text)
  }
}
