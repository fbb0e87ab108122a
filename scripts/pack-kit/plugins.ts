// What makes the packed kit start quickly. Most of a generator's time would otherwise go on loading and compiling.
import { globSync, readFileSync } from 'node:fs'
import type { Rolldown } from 'tsdown'
import { KIT_ROOT, kitFile } from '../../generators/files.ts'
import { templateSource } from '../../generators/render/compile.ts'
import { licenceNotices } from '../build/notices.ts'

const TEMPLATES_MARK = "/* the kit's templates */"

export function compileTemplates(): Rolldown.Plugin {
  return {
    name: 'dsh-kit:compile-templates',
    load: {
      filter: { id: /generators[/\\]render[/\\]compile\.ts$/ },
      handler(id) {
        const code = readFileSync(id, 'utf8')
        if (!code.includes(TEMPLATES_MARK)) this.error(`${id} no longer has ${TEMPLATES_MARK}.`)
        const entries = globSync('templates/*/*.hbs', { cwd: KIT_ROOT })
          .toSorted()
          .map((file) => kitFile(file).replaceAll('\r\n', '\n'))
          .map((text) => `[${JSON.stringify(text)}, ${templateSource(text)}]`)
        return code.replace(TEMPLATES_MARK, () => `[${entries.join(',\n')}]`)
      },
    },
  }
}

const BUILTIN_IMPORT = /^import (?:([\w$]+)(?:, )?)?(\{[^}]*\})? from ("node:[\w/]+");$/gm

/** An import of one of Node's modules loads all that the module offers, as file watchers for `node:fs`. This does not. */
export function lazyBuiltins(): Rolldown.Plugin {
  return {
    name: 'dsh-kit:lazy-builtins',
    renderChunk: (code) =>
      code.replace(BUILTIN_IMPORT, (_line, whole?: string, members?: string, id?: string) =>
        [whole, members?.replaceAll(' as ', ': ')]
          .filter(Boolean)
          .map((binding) => `const ${binding} = globalThis.process.getBuiltinModule(${id});`)
          .join(' '),
      ),
  }
}

export function shipNotices(): Rolldown.Plugin {
  return {
    name: 'dsh-kit:ship-notices',
    generateBundle(_options, output) {
      const inlined = Object.values(output).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.md', source: licenceNotices(inlined) })
    },
  }
}
