import type { z } from 'zod'
import type { PropertySpecs } from '../runtime/core/schema.ts'
import type { Answers, Question } from './commands/ask.ts'
import type { Description } from './description.ts'
import type { Package } from './package.ts'
import type { BaseSpec } from './spec/fields.ts'
import type { SpecView } from './spec/source.ts'
import type { Workspace } from './workspace.ts'

/** A kind of package. Each file in `kinds/` exports one as `kind`, and has a folder of the same name in `templates/`. */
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
  /** Reads another package of the workspace, as a part of this one. */
  readMember(folder: string): Promise<Package>
}

export interface StarterRequest {
  readonly name: string
  readonly parameters: PropertySpecs
  readonly answers: Answers
}

/** Kinds load one at a time, so that a command pays only for those that it meets. */
const KINDS: Record<string, () => Promise<{ kind: unknown }>> = {
  bundle: () => import('./kinds/bundle.ts'),
  command: () => import('./kinds/command.ts'),
  function: () => import('./kinds/function.ts'),
  gate: () => import('./kinds/gate.ts'),
  git: () => import('./kinds/git.ts'),
  http: () => import('./kinds/http.ts'),
  json: () => import('./kinds/json.ts'),
  plugin: () => import('./kinds/plugin.ts'),
  sandbox: () => import('./kinds/sandbox.ts'),
}

export function kindNames(): string[] {
  return Object.keys(KINDS)
}

/** The name must be one of `kindNames()`. */
export async function loadKind(name: string): Promise<Kind> {
  return (await KINDS[name]?.())?.kind as Kind
}
