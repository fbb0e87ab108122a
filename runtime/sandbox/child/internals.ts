// What quickjs-wasi has no public way to do. Its version is pinned for the sake of this file.
import type { JSValueHandle, QuickJS } from 'quickjs-wasi'

const STACK_BYTES = 2.5 * 2 ** 20
const STACK_MARGIN_BYTES = 2 ** 18

/** Its stack allows about 2,000 nested calls, and Node's 10,000. This moves it to a larger block, while nothing runs. */
export function enlargeStack(vm: QuickJS): void {
  const wasm = vm._getExports() as ReturnType<QuickJS['_getExports']> & { JS_UpdateStackTop(runtime: number): void }
  const size = STACK_BYTES + STACK_MARGIN_BYTES
  wasm.__stack_pointer.value = (wasm.wasm_malloc(size) + size) & ~15
  wasm.JS_UpdateStackTop(wasm.qjs_get_runtime_ptr())
  wasm.qjs_set_max_stack_size(STACK_BYTES)
}

/** Its own reader drops a leading byte order mark, and gives the text "<null>" when memory is short. */
export function stringReader(vm: QuickJS): (handle: JSValueHandle) => string {
  const wasm = vm._getExports()
  const lengthAt = wasm.wasm_malloc(4)
  return (handle) => {
    const start = wasm.qjs_get_string_len(handle.ptr, lengthAt)
    if (start === 0) throw new Error('wasm_malloc failed')
    const memory = Buffer.from(wasm.memory.buffer as ArrayBuffer)
    const text = memory.toString('utf8', start, start + memory.readUInt32LE(lengthAt))
    wasm.qjs_free_cstring(start)
    if (!text.includes('\uFFFD')) return text
    // That may have been half of a surrogate pair, which only the library's reader restores.
    const exact = handle.toString()
    return exact.length < handle.length ? `\uFEFF${exact}` : exact
  }
}
