import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Rolldown } from 'tsdown'

/** tsdown refuses any module whose id ends in `.css`. */
const SUFFIX = '.page-style'

/** The file that a module was read from. */
export function fileOfModule(id: string): string {
  return id.endsWith(SUFFIX) ? id.slice(0, -SUFFIX.length) : id
}

/** Importing a CSS file adds it to the page. The files that it names with a relative `url()` are inlined. */
export function pageStyles(inputs: Set<string>): Rolldown.Plugin {
  const read = (file: string): Buffer => {
    inputs.add(file)
    return readFileSync(file)
  }
  return {
    name: 'dsh-kit:page-styles',
    resolveId: {
      filter: { id: /\.css$/ },
      async handler(source, importer) {
        const resolved = await this.resolve(source, importer)
        return resolved && { id: resolved.id + SUFFIX, moduleSideEffects: true }
      },
    },
    load: {
      filter: { id: /\.page-style$/ },
      handler(id) {
        const file = fileOfModule(id)
        const css = new TextDecoder()
          .decode(read(file))
          .replace(/url\((['"]?)(\.[^'")]+)\1\)/g, (_all, _quote, path) => {
            // Browsers know fonts and bitmaps by their content.
            return `url(data:${path.endsWith('.svg') ? 'image/svg+xml' : ''};base64,${read(join(dirname(file), path)).toString('base64')})`
          })
        const code = `document.head.appendChild(document.createElement('style')).textContent = ${JSON.stringify(css)}`
        return { code, moduleType: 'js' }
      },
    },
  }
}
