// The first wall: a V8 context that serves one call and is dropped. Only text, numbers and bytes cross its edge.
import { types } from 'node:util'
import { type Context, Script, constants, createContext } from 'node:vm'
import type { Bridge, Entry } from '../guest/boot.ts'
import type { ModuleName } from '../guest/guest.ts'
import type { LibraryName } from '../libraries.ts'
import { type Wire, serviceError } from '../protocol.ts'
import { Scripts } from './scripts.ts'

/** What a body can ask of the process. Bytes come as a Buffer over the body's own memory. */
export type Operations = Readonly<Record<string, (...args: never[]) => Wire>>

/** What a realm needs from the call that it serves. */
export interface Occupant {
  operate(operation: string, args: Wire[]): Wire
  /** Asks for another turn, in which the context's promises can go on. */
  wake(): void
}

const NOTHING = new Script('')
const QUIETLY = { displayErrors: false }

/** The language's own getters, which a body cannot replace as it can those of its context. */
const [bufferOf, offsetOf, lengthOf] = ['buffer', 'byteOffset', 'byteLength'].map(
  (name) => Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.prototype), name)?.get,
) as [() => ArrayBuffer, () => number, () => number]

/** A Buffer over given memory. `Buffer.from` would read properties of that memory, which a body can replace. */
class BufferView extends Uint8Array {}
Object.setPrototypeOf(BufferView.prototype, Buffer.prototype)

/** A process has one realm at a time. */
let refuseImport: () => never
const scripts = new Scripts(() => refuseImport())

export class Realm {
  occupant: Occupant | undefined
  readonly #context: Context
  readonly #entry: Entry
  #failure = ''

  constructor(maxBytes: number) {
    // Node's own refusal would be an error of the child's realm.
    refuseImport = () => {
      this.occupant?.wake()
      throw this.#entry.makeError('import is not available here. Use require, or the globals.')
    }
    this.#context = createContext(constants.DONT_CONTEXTIFY, {
      codeGeneration: { strings: true, wasm: false },
      // Its promises then run only in `drain`, under the deadline, and never after the call.
      microtaskMode: 'afterEvaluate',
      importModuleDynamically: () => refuseImport(),
    })
    const bridge: Bridge = (failed, operation, ...args) => {
      try {
        return this.#answer(operation, args)
      } catch (error) {
        this.#failure = JSON.stringify(serviceError(error as Error))
        return failed
      }
    }
    this.#entry = (this.#run(scripts.boot()) as (bridge: Bridge, maxBytes: number) => Entry)(bridge, maxBytes)
  }

  /** This and the next two only queue their work, for `drain`. */
  start(code: string, args: string, env: string, longStrings: string[]): void {
    this.#entry.start(this.#run(scripts.body(code)) as never, args, env, ...longStrings)
  }

  resume(id: number, value?: Wire, failure?: string): void {
    this.#entry.resume(id, this.#inward(value), failure)
  }

  /** `reason` must be a value that came out of this context. */
  fail(reason: unknown): void {
    this.#entry.fail(reason)
  }

  /** Runs the body until it has to wait. */
  drain(): void {
    this.#run(NOTHING)
  }

  #run(script: Script): unknown {
    return script.runInContext(this.#context, QUIETLY)
  }

  #answer(operation: string, given: unknown[]): unknown {
    const args = given.map(outward)
    if (operation === 'failure') return this.#failure
    if (operation === 'module') return this.#run(scripts.module(args[0] as ModuleName))
    if (operation === 'library') return this.#run(scripts.library(args[0] as LibraryName))
    return this.#inward(this.occupant?.operate(operation, args))
  }

  #inward(value: unknown): Wire {
    if (value instanceof Uint8Array) return new this.#entry.Bytes(value)
    if (isScalar(value)) return value
    throw new TypeError('Only text, numbers and bytes can enter the sandbox.')
  }
}

function outward(value: unknown): Wire {
  if (isScalar(value)) return value
  if (!types.isUint8Array(value)) throw new TypeError('The argument must be text, a number or bytes.')
  return new BufferView(bufferOf.call(value), offsetOf.call(value), lengthOf.call(value))
}

function isScalar(value: unknown): value is Exclude<Wire, Uint8Array> {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' || value === undefined
}
