// All the code that runs inside a context. Each piece is compiled once, and holds no state of its own.
import { readFileSync } from 'node:fs'
import { Script, type ScriptOptions } from 'node:vm'
import { toJson } from '../../core/to-json.ts'
import { boot } from '../guest/boot.ts'
import type { ModuleName } from '../guest/guest.ts'
import { GUEST_MODULES } from '../guest/modules.ts'
import { seal } from '../guest/seal.ts'
import { type LibraryName, libraryFiles } from '../libraries.ts'
import { BODY_FILE, asBody, bodySource } from '../source.ts'

const MAX_BODIES_KEPT = 50

export class Scripts {
  readonly #own = new Map<string, Script>()
  readonly #bodies = new Map<string, Script>()
  readonly #onImport: ScriptOptions['importModuleDynamically']

  constructor(onImport: () => never) {
    this.#onImport = onImport
  }

  /** Its value is a function of the bridge and the memory limit, which prepares the context and gives its `Entry`. */
  boot(): Script {
    return this.#compiled('boot', () => `(bridge, maxBytes) => ((${seal})(maxBytes), (${boot})(bridge, ${toJson}))`)
  }

  module(name: ModuleName): Script {
    if (!Object.hasOwn(GUEST_MODULES, name)) throw new TypeError(`The sandbox has no module ${name}.`)
    return this.#compiled(`module:${name}`, () => String(GUEST_MODULES[name]))
  }

  library(name: LibraryName): Script {
    return this.#compiled(`library:${name}`, () => {
      const source = readFileSync(libraryFiles()[name], 'utf8')
      return `function (exports, module, require) {${asCommonJs(name, source)}\n}`
    })
  }

  body(code: string): Script {
    if (this.#bodies.size > MAX_BODIES_KEPT) this.#bodies.clear()
    const options = { filename: BODY_FILE, importModuleDynamically: this.#onImport }
    const script = this.#bodies.get(code) ?? new Script(bodySource(asBody(code)), options)
    this.#bodies.set(code, script)
    return script
  }

  #compiled(name: string, functionSource: () => string): Script {
    const options = { filename: `sandbox:${name}`, importModuleDynamically: this.#onImport }
    const script = this.#own.get(name) ?? new Script(`'use strict';(${functionSource()})`, options)
    this.#own.set(name, script)
    return script
  }
}

function asCommonJs(name: LibraryName, source: string): string {
  if (name === 'xml') return `${source}\nexports.parseXml = parseXml`
  if (name !== 'linkedom') return source
  // Its only single-file build is an ES module, which a context cannot load in the middle of a statement.
  return source.replace(/^export \{.*/m, 'Object.assign(exports, { DOMParser, Node })').replace(/^export /gm, '')
}
