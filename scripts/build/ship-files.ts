import { hash } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
import { basename, dirname, isAbsolute, relative, sep } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type { Rolldown } from 'tsdown'
import { filesUnder } from './cache.ts'
import { fileOfModule } from './page-styles.ts'

interface SyntaxNode {
  readonly type?: string
  readonly start: number
  readonly end: number
  readonly value?: unknown
  readonly callee?: SyntaxNode
  readonly arguments?: readonly SyntaxNode[]
}

/**
 * Ships what source finds beside itself at run time, so that it is there in the tarball too:
 * `new URL('./worker.ts', import.meta.url)` becomes an entry of its own, and any other file named that way, or by
 * `import.meta.resolve('package/file.wasm')`, is copied. So is a script named as `./script.js?raw` or as
 * `new URL('?raw', import.meta.resolve('package/script.js'))`, and `./folder/file.md?folder` brings the whole folder
 * that holds it.
 */
export function shipFiles(inputs: Set<string>, inlined: Set<string>): Rolldown.Plugin {
  return {
    name: 'dsh-kit:ship-files',
    transform: {
      filter: { id: /\.[cm]?tsx?$/, code: 'import.meta' },
      async handler(code, id) {
        const textOf = (node: SyntaxNode | undefined): string => (node ? code.slice(node.start, node.end) : '')
        let result = code
        const calls = callsIn(this.parse(code, { lang: id.endsWith('x') ? 'tsx' : 'ts' }))
        // From the end, so that a replacement moves none of the positions still to come.
        for (const call of calls.toSorted((a, b) => b.start - a.start)) {
          const [first, second] = call.arguments ?? []
          if (typeof first?.value !== 'string') continue
          const isUrl = textOf(call.callee) === 'URL' && textOf(second) === 'import.meta.url'
          if (!isUrl && textOf(call.callee) !== 'import.meta.resolve') continue
          const file = isUrl
            ? fileURLToPath(new URL(first.value, pathToFileURL(id)))
            : (await this.resolve(first.value, id))?.id
          if (!file || !isAbsolute(file)) continue
          const stats = statSync(file, { throwIfNoEntry: false })
          if (!stats) this.error(`${id} names the file ${first.value}, which does not exist. Fix the path.`)
          if (!stats.isFile()) continue

          inputs.add(file)
          inlined.add(file)
          const isRaw = /URL\(\s*['"]\?raw['"],\s*$/.test(code.slice(0, call.start))
          const reference = ship(this, file, isRaw ? '?raw' : first.value, inputs)
          const url = `import.meta.ROLLUP_FILE_URL_${reference}`
          result = result.slice(0, call.start) + (isUrl ? `new URL(${url})` : url) + result.slice(call.end)
        }
        return { code: result, map: null }
      },
    },
  }
}

/** Returns the reference to the file in the output. */
function ship(build: Rolldown.PluginContext, file: string, written: string, inputs: Set<string>): string {
  if (written.endsWith('?folder')) {
    const folder = dirname(file)
    // The digest keeps apart two members of a bundle that have a folder of one name.
    const target = `${basename(dirname(folder))}/${basename(folder)}-${hash('sha1', readFileSync(file)).slice(0, 8)}`
    const copy = (path: string): string => {
      inputs.add(path)
      const fileName = `${target}/${relative(folder, path).replaceAll(sep, '/')}`
      return build.emitFile({ type: 'asset', fileName, source: readFileSync(path) })
    }
    for (const other of filesUnder(folder)) if (other !== file) copy(other)
    return copy(file)
  }
  return /\.[cm]?[jt]s$/.test(file) && !written.endsWith('?raw')
    ? build.emitFile({ type: 'chunk', id: file })
    : build.emitFile({ type: 'asset', name: basename(file), source: readFileSync(file) })
}

/** Notes each module read, and each that ends up in lib/. */
export function noteModules(inputs: Set<string>, inlined: Set<string>): Rolldown.Plugin {
  return {
    name: 'dsh-kit:note-modules',
    generateBundle(_options, output) {
      for (const id of this.getModuleIds()) if (isAbsolute(id)) inputs.add(fileOfModule(id))
      for (const chunk of Object.values(output)) {
        if (chunk.type === 'chunk') for (const id of chunk.moduleIds) if (isAbsolute(id)) inlined.add(fileOfModule(id))
      }
    },
  }
}

function callsIn(node: unknown): SyntaxNode[] {
  if (typeof node !== 'object' || node === null) return []
  const nested = Object.values(node).flatMap(callsIn)
  return 'callee' in node ? [node as SyntaxNode, ...nested] : nested
}
