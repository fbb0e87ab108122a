import { isBuiltin } from 'node:module'
import type { Rolldown } from 'tsdown'

/**
 * Fails the build if lib/ imports a package that a user's install would not bring. tsdown's `onlyImport` does the same,
 * but parses the whole output again for it.
 */
export function checkImports(declared: readonly string[]): Rolldown.Plugin {
  const isDeclared = (source: string): boolean => declared.some((name) => `${source}/`.startsWith(`${name}/`))
  return {
    name: 'dsh-kit:check-imports',
    generateBundle(_options, output) {
      const sources = Object.values(output).flatMap((chunk) =>
        chunk.type === 'chunk' ? [...chunk.imports, ...chunk.dynamicImports] : [],
      )
      const isInstalled = (source: string): boolean => source in output || isBuiltin(source) || isDeclared(source)
      const missing = [...new Set(sources)].filter((source) => !isInstalled(source))
      if (missing.length === 0) return
      this.error(
        `It imports ${missing.join(', ')}, which its package.json does not list. A host package goes under peerDependencies, and any other under dependencies.`,
      )
    },
  }
}
