import { readFileSync } from 'node:fs'
import { type ExtensionDescriptor, type JSValueHandle, QuickJS, type QuickJSOptions } from 'quickjs-wasi'
import { type Entry, boot } from '../guest/boot.ts'
import { GUEST_MODULES } from '../guest/modules.ts'
import type { Wire } from '../protocol.ts'
import { enlargeStack, stringReader } from './internals.ts'

/** An argument from the engine. A function stays a handle, which the receiver must dispose. */
export type Incoming = Wire | JSValueHandle

/** What an engine needs from the call that it serves. */
export interface Occupant {
  operate(operation: string, args: Incoming[]): Wire
  shouldStop(): boolean
  noteRejection(promise: JSValueHandle, reason: JSValueHandle, isHandled: boolean): void
}

/** TypeScript declares it only for browsers. */
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object }

const compile = (url: string): object => new WebAssembly.Module(readFileSync(new URL(url)))

const wasm = compile(import.meta.resolve('quickjs-wasi/quickjs.wasm'))
const extensions: ExtensionDescriptor[] = [
  { name: 'url', wasm: compile(import.meta.resolve('quickjs-wasi/url.so')) },
  { name: 'encoding', wasm: compile(import.meta.resolve('quickjs-wasi/encoding.so')) },
  { name: 'headers', wasm: compile(import.meta.resolve('quickjs-wasi/headers.so')) },
  { name: 'structured-clone', wasm: compile(import.meta.resolve('quickjs-wasi/structured-clone.so')) },
]

const bytecodes = new Map<string, Uint8Array>()

/** One QuickJS instance with its own WebAssembly memory. It serves one call and is dropped. */
export class Engine {
  occupant: Occupant | undefined
  #vm!: QuickJS
  #entry!: JSValueHandle
  #readString!: (handle: JSValueHandle) => string
  #memory!: { readonly buffer: ArrayBufferLike }
  /** The engine takes its own reference to what a host call returns, but only after that call. */
  #lastReturned: JSValueHandle | undefined

  static async create(memoryLimit: number): Promise<Engine> {
    const engine = new Engine()
    const options: QuickJSOptions = {
      wasm,
      extensions,
      interruptHandler: () => engine.occupant?.shouldStop() ?? false,
      onUnhandledRejection: (promise, reason, isHandled) => engine.occupant?.noteRejection(promise, reason, isHandled),
      memoryLimit,
      wasi(memory) {
        engine.#memory = memory
        return {}
      },
    }
    const vm = (engine.#vm = await QuickJS.create(options))
    enlargeStack(vm)
    engine.#readString = stringReader(vm)
    const host = vm.newFunction('host', (...handles) => engine.#answer(handles))
    engine.#entry = vm.callFunction(engine.#load('boot', boot), vm.undefined, host)
    return engine
  }

  get vm(): QuickJS {
    return this.#vm
  }

  /** The most that the engine has held. It can be read after a crash too. */
  memorySize(): number {
    return this.#memory.buffer.byteLength
  }

  /** Calls a function of the engine, given as a handle or by its name in `Entry`. It consumes the arguments. */
  call(callee: JSValueHandle | keyof Entry, ...args: Incoming[]): void {
    const handles = args.map((value) => this.#toHandle(value))
    const target = typeof callee === 'string' ? this.#entry.getProp(callee) : callee
    this.#vm.callFunction(target, this.#vm.undefined, ...handles).dispose()
    for (const handle of handles) handle.dispose()
  }

  #answer(handles: JSValueHandle[]): JSValueHandle {
    this.#lastReturned?.dispose()
    const [operation, ...args] = handles.map((handle) => this.#fromHandle(handle))
    const name = args[0] as keyof typeof GUEST_MODULES
    this.#lastReturned =
      operation === 'load'
        ? this.#load(name, GUEST_MODULES[name])
        : this.#toHandle(this.#operate(operation as string, args))
    return this.#lastReturned
  }

  #operate(operation: string, args: Incoming[]): Wire {
    try {
      return this.occupant?.operate(operation, args)
    } catch (error) {
      return void this.call('raise', (error as Error).name, (error as Error).message)
    }
  }

  #load(name: string, module: object): JSValueHandle {
    const bytecode = bytecodes.get(name) ?? this.#vm.compile(`'use strict';(${String(module)})`, `sandbox:${name}`)
    bytecodes.set(name, bytecode)
    return this.#vm.evalBytecode(bytecode)
  }

  #toHandle(value: Incoming): JSValueHandle {
    return typeof value === 'object' && !(value instanceof Uint8Array) ? value : this.#vm.hostToHandle(value)
  }

  #fromHandle(handle: JSValueHandle): Incoming {
    if (handle.isString) return this.#readString(handle)
    if (handle.isNumber) return handle.toNumber()
    if (handle.isBool) return handle.toBoolean()
    if (handle.isFunction) return handle.dup()
    return handle.isObject ? handle.toUint8Array() : undefined
  }
}
