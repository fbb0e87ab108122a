/**
 * Each plugin carries its own copy of the runtime, so state that they must share lives on `globalThis`.
 * Copies from different releases meet there: give `key` a new number whenever the state's shape changes.
 */
export function processWide<State>(key: `${string}@${number}`, create: () => State): State {
  const home = globalThis as Record<symbol, unknown>
  return (home[Symbol.for(`dsh-kit/${key}`)] ??= create()) as State
}
