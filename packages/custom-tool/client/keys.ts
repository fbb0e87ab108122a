// The values of API keys. They go to dsh's credential store, and never into a draft or the browser's storage.
import { cell } from './cell.ts'
import { ask } from './host.ts'

/** By name: what is typed and not yet stored. */
export const typedKeys = cell<Readonly<Record<string, string>>>({})

export function typeKey(name: string, value: string): void {
  typedKeys.set({ ...typedKeys.get(), [name]: value })
}

/** Save and Run call this too, so that a typed value is never dropped for want of a click on Store. */
export async function storeTypedKeys(names: readonly string[]): Promise<void> {
  for (const [name, value] of Object.entries(typedKeys.get())) {
    if (!names.includes(name) || !value.trim()) continue
    await ask('setKey', { name, value })
    typeKey(name, '')
  }
}
