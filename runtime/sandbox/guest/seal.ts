/** Takes from a new context what could outlast its call, or lead to the child's realm. It runs before `boot`. */
export function seal(maxBufferBytes: number): void {
  const { defineProperty } = Object
  Reflect.deleteProperty(globalThis, 'WebAssembly')
  Reflect.deleteProperty(Atomics, 'waitAsync')

  // V8 would call a real one back during some later call. The language allows one that never calls back.
  class FinalizationRegistry {
    register(): void {}

    unregister(): boolean {
      return false
    }
  }
  Reflect.set(globalThis, 'FinalizationRegistry', FinalizationRegistry)

  // Without this, Node writes the stack in its own realm, with the child's paths, and throws its own errors.
  function prepareStackTrace(error: Error, sites: NodeJS.CallSite[]): string {
    let stack = `${error.name}: ${error.message}`
    for (let index = 0; index < sites.length; index++) {
      if (sites[index]?.getFileName() === 'tool.js') stack += `\n    at ${sites[index]}`
    }
    return stack
  }
  defineProperty(Error, 'prepareStackTrace', { value: prepareStackTrace, writable: false, configurable: false })
  defineProperty(globalThis, 'Error', { value: Error, writable: false, configurable: false })
  // The sandbox's own frames count towards this too.
  Error.stackTraceLimit = 20

  // V8 keeps no account of these buffers, so nothing would notice their size until it was all written to.
  function limit(prototype: object, method: string): void {
    const original = Reflect.get(prototype, method) as (size: number) => void
    Reflect.set(prototype, method, function (this: object, given: unknown): void {
      const size = Number(given)
      if (size > maxBufferBytes) throw new RangeError('Array buffer allocation failed')
      original.call(this, size)
    })
  }
  limit(ArrayBuffer.prototype, 'resize')
  limit(SharedArrayBuffer.prototype, 'grow')
}
