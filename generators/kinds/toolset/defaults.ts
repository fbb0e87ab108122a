// `defaults`: the keys that a toolset's tools share.
import { isRecord } from '../../../runtime/core/schema.ts'
import { type Site, kindNames } from '../../kind.ts'
import { inKnownCase } from '../../spec/section.ts'
import type { SpecPath, SpecView } from '../../spec/source.ts'

/** A tool's own value replaces these whole. Every other mapping is merged, key by key. */
const NOT_MERGED = /^(parameters\.[^.]+|output|inputSchema|request\.body)$/i

export class Defaults {
  readonly kinds: readonly string[]
  readonly #source: SpecView
  readonly #unused: Set<string>

  constructor({ source, workspace }: Site) {
    this.kinds = kindNames(workspace)
    this.#source = source
    this.#unused = new Set(Object.keys(source.valueAt(['defaults']) ?? {}))
  }

  /** Where a tool's keys may be written, the strongest first. */
  placesFor(tool: string, kind: string): SpecPath[] {
    return [['tools', tool], ['defaults', kind], ['defaults']]
  }

  /** The tool as written, over the defaults of its kind, over those for any tool that has such a key. */
  appliedTo(tool: string, kind: string, keysOfKind: readonly string[]): Record<string, unknown> {
    const [own, ofKind, all] = this.placesFor(tool, kind).map((place) => this.#source.valueAt(place) ?? {})
    if (!isRecord(ofKind)) throw this.#source.errorAt(['defaults', kind], 'must be a mapping of keys to values.')
    const general = Object.entries(all ?? {}).filter(([key]) => keysOfKind.includes(inKnownCase(key, keysOfKind)))
    for (const [key] of general) this.#unused.delete(key)
    this.#unused.delete(inKnownCase(kind, [...this.#unused]))
    return merged(merged(Object.fromEntries(general), ofKind), own) as Record<string, unknown>
  }

  reportUnused(): void {
    for (const key of this.#unused) {
      const problem = this.kinds.includes(key.toLowerCase())
        ? 'is for a kind that no tool here has'
        : 'is not a key of any tool here'
      this.#source.report(['defaults', key], `${problem}. Check its spelling and the tools' kinds, or remove it.`)
    }
  }
}

function merged(shared: unknown, own: unknown, path: string = ''): unknown {
  const isRelativeUrl = /^request\.url$/i.test(path) && typeof own === 'string' && own.startsWith('/')
  if (isRelativeUrl && typeof shared === 'string') return shared.replace(/\/$/, '') + own
  if (!isRecord(shared) || !isRecord(own) || NOT_MERGED.test(path)) return own
  const result = new Map(Object.entries(shared))
  // The names of parameters, variables and query fields are the author's, and their case counts.
  const hasCase = /^(parameters|env|request\.query)$/i.test(path)
  for (const [written, value] of Object.entries(own)) {
    const key = hasCase ? written : inKnownCase(written, Object.keys(shared))
    result.set(key, merged(result.get(key), value, path ? `${path}.${key}` : key))
  }
  return Object.fromEntries(result)
}
