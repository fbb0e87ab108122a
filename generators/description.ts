import type { Effect } from '../runtime/core/effect.ts'
import type { PropertySpecs, ValueSpec } from '../runtime/core/schema.ts'
import type { PageField } from '../runtime/host/settings/protocol.ts'
import type { Example } from './spec/fields.ts'

/** What a package is, as plain data. A kind makes it from a spec, and `render/` turns it into files. */
export interface Description {
  /** The tools that the emitted entry registers. */
  readonly tools: readonly ToolDescription[]
  /** Every tool that the plugin offers: those above, and those of a bundle's members or of an author's own entry. */
  readonly toolNames: readonly string[]
  /** Those of them whose results show as diffs in dsh web. A bundle draws them for its members. */
  readonly diffCards?: readonly string[]
  /** A bundle's: those that its members describe. */
  readonly memberTools?: readonly ToolDescription[]
  /** A bundle's: the fields of its members' settings pages. */
  readonly memberFields?: readonly PageField[]
  /** For each setting that is a mapping: the keys that its settings page offers, with a line on each. */
  readonly knownKeys?: Readonly<Record<string, PageField['knownKeys']>>
  /** The secrets that its users must set. */
  readonly credentials?: readonly Credential[]
  /** Markdown of the kind's, for the README of a package of tools. */
  readonly readme?: string
  /** What the author is told whenever its files are written anew. */
  readonly notices?: readonly string[]
  /** All of its settings: the author's and the kind's. */
  readonly config: PropertySpecs
  /** The patch, the manifest and what plugin lists show are added to these. */
  readonly files: readonly FileDescription[]
  /** More for the two parts of package.json that differ between kinds. */
  readonly manifest?: { readonly exports?: Readonly<Record<string, string>>; readonly dsh?: object }
}

export interface Credential {
  readonly name: string
  readonly optional?: boolean
  readonly description?: string
}

export interface ToolDescription {
  readonly kind: string
  readonly name: string
  readonly description: string
  readonly parameters: PropertySpecs
  /** A JSON Schema to register in place of `parameters`, which then only describes it. */
  readonly inputSchema?: object
  readonly output: ValueSpec
  readonly effect: Effect | undefined
  readonly needsApproval: boolean
  readonly concurrencySafe: boolean
  readonly timeoutMs: number | undefined
  readonly deferLoading: boolean
  readonly wiring: Wiring
  /** As in the runtime's `ToolSpec`. */
  readonly configKeys?: Readonly<Record<string, string>>
  readonly askBeforeKey?: string
  /** The data for `templates/<kind>/README.md.hbs`, which is the kind's own part of the tool's section. */
  readonly readme?: object
  readonly examples: readonly Example[]
  /** The function of @dsh-kit/runtime/testing that sets an example up and calls the tool. */
  readonly exampleRunner: string
}

/** A module's export or, with no `name`, the whole module. `from` is as `src/index.ts` would import it. */
export interface Import {
  readonly from: string
  readonly name?: string
}

/** Where a tool's operation comes from: `factory(handler, script, options)` with those that it has, or else the handler itself. */
export interface Wiring {
  readonly factory?: Import
  readonly handler?: Import
  /** A file of the package that ships unbuilt. It is passed as a URL. */
  readonly script?: string
  readonly options?: unknown
}

export interface FileDescription {
  /** From the package's folder. */
  readonly path: string
  /** From `templates/`, without `.hbs`. It sees the package and `data`. */
  readonly template: string
  readonly data?: object
  /** In a toolset, the tool that it belongs to. */
  readonly tool?: string
  /** A starter for the author, written only when it is missing. Any other file is rewritten on every sync. */
  readonly isStarter?: boolean
}

export const TYPES_FILE: FileDescription = { path: 'src/types.ts', template: 'shared/types.ts' }

/** The entry, the test and the README, from one folder of `templates/`. */
export function mainFiles(folder: string, data?: object): FileDescription[] {
  return [
    { path: 'src/index.ts', template: `${folder}/index.ts`, data },
    { path: 'test/examples.test.ts', template: `${folder}/examples.test.ts`, data },
    { path: 'README.md', template: `${folder}/README.md`, data },
  ]
}

export function jsonFile(path: string, value: object): FileDescription {
  return { path, template: 'shared/json', data: { value } }
}
