import type * as EditorModule from './assets/editor.ts'
import { isChinese } from './host.ts'

export type Monaco = typeof EditorModule

let loading: Promise<Monaco> | undefined
let failures = 0

/** Nothing of Monaco is fetched before the first call. */
export function loadMonaco(): Promise<Monaco> {
  return (loading ??= load())
}

async function load(): Promise<Monaco> {
  // A browser remembers a failed import by its URL.
  const urlOf = (name: string): string => `${ASSETS_URL}/${name}.js${failures > 0 ? `?${failures}` : ''}`
  const startWorker = (name: string): Worker => new Worker(urlOf(`${name}.worker`), { type: 'module' })
  // The TypeScript service is the slowest part, so it loads beside the editor, not after it.
  const early = [startWorker('typescript')]
  try {
    // Monaco reads its language once, as it loads.
    if (isChinese()) await import(urlOf('chinese'))
    const monaco = (await import(urlOf('editor'))) as Monaco
    await monaco.setUp((name) => (name === 'typescript' && early.pop()) || startWorker(name))
    return monaco
  } catch (error) {
    early.pop()?.terminate()
    failures++
    loading = undefined
    throw error
  }
}
