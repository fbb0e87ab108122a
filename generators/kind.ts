import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { z } from 'zod'
import type { PropertySpecs } from '../runtime/core/schema.ts'
import { importAuthorsFile } from './authors-code.ts'
import type { Answers, Question } from './commands/ask.ts'
import type { Description } from './description.ts'
import { KitError } from './kit-error.ts'
import type { Package } from './package.ts'
import type { BaseSpec } from './spec/fields.ts'
import type { SpecView } from './spec/source.ts'
import type { Workspace } from './workspace.ts'

/** A kind of package. It has a folder of the same name in `templates/`. */
export interface Kind<Spec extends BaseSpec = BaseSpec> {
  /** One line for the menu. */
  readonly summary: string
  /** The shape of its spec, key by key. */
  readonly schema: z.ZodType<Spec>
  /** Whether `generate tool` asks for parameters. */
  readonly takesParameters: boolean
  /** What else it asks. Each question is a flag too. */
  readonly questions?: readonly Question[]
  /** A new spec's keys, after kind, name and description. */
  starter(request: StarterRequest): object
  /** Files that a new spec names, by path. */
  starterFiles?(): Readonly<Record<string, string>>
  /** Says what the package is, and reports to `site.source` whatever only the whole spec can show. It renders nothing. */
  describe(spec: Spec, site: Site): Description | Promise<Description>
}

/** Where a spec stands. */
export interface Site {
  readonly source: SpecView
  readonly workspace: Workspace
  readonly folder: string
  readonly dir: string
  /** The folders of the bundles that it is being read for. */
  readonly bundles: readonly string[]
  /** Where a file of the tool's is, such as `body/tool.js`. In a toolset each tool's files have their own place. */
  readonly pathOf: (path: string) => string
  /** The text of a file of the package, also of a new one that is not written yet. Undefined if there is none. */
  readonly readText: (path: string) => string | undefined
  /** Reads another package of the workspace, as a part of this one. */
  readMember(folder: string): Promise<Package>
}

export interface StarterRequest {
  readonly name: string
  readonly parameters: PropertySpecs
  readonly answers: Answers
}

/** Makes a kind. It is the default export of `generators/kinds/<kind>.ts`, in the kit or in a workspace. */
export function defineKind<Spec extends BaseSpec>(kind: Kind<Spec>): Kind<Spec> {
  return kind
}

const KIND_FILE = /^([a-z][a-z0-9-]*)\.m?[jt]s$/

/** The file of each kind, by name. A workspace's own takes the place of one of the kit's. */
function kindFiles(workspace: Workspace | undefined): Map<string, string> {
  const folders = [join(import.meta.dirname, 'kinds'), ...(workspace ? [join(workspace.root, 'generators/kinds')] : [])]
  const files = new Map<string, string>()
  for (const folder of new Set(folders.filter(existsSync))) {
    for (const file of readdirSync(folder)) {
      const name = KIND_FILE.exec(file)?.[1]
      if (name) files.set(name, join(folder, file))
    }
  }
  return files
}

/** Without a workspace, only the kit's own. */
export function kindNames(workspace?: Workspace): string[] {
  return [...kindFiles(workspace).keys()].toSorted()
}

/** Kinds load one at a time, so that a command pays only for those that it meets. The name must be one of `kindNames`. */
export async function loadKind(name: string, workspace?: Workspace): Promise<Kind> {
  const path = kindFiles(workspace).get(name) ?? name
  const { default: kind } = await importAuthorsFile<{ default?: Partial<Kind> }>(path)
  const missing = (['summary', 'schema', 'starter', 'describe'] as const).filter((key) => !kind?.[key])
  if (missing.length === 0) return kind as Kind
  throw new KitError(
    `${path} must have "export default defineKind({ ... })", with ${missing.join(', ')}. Keep files that are not kinds in a subfolder.`,
  )
}
