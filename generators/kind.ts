import type { z } from 'zod'
import type { PropertySpecs } from '../runtime/core/schema.ts'
import type { Answers, Question } from './commands/ask.ts'
import type { Package } from './package.ts'
import type { BaseSpec } from './spec/fields.ts'

/** A kind of package. Each file in `kinds/` exports one as `kind`, and has a folder of the same name in `templates/`. */
export interface Kind<Spec extends BaseSpec = BaseSpec> {
  /** One line for the menu. */
  readonly summary: string
  readonly schema: z.ZodType<Spec>
  /** Whether `generate tool` asks for parameters. */
  readonly takesParameters: boolean
  /** What else it asks. Each question is a flag too. */
  readonly questions?: readonly Question[]
  /** A new spec's keys, after kind, name and description. */
  starter(request: StarterRequest): object
  emit(pkg: Package<Spec>): Emission | Promise<Emission>
}

export interface StarterRequest {
  readonly name: string
  readonly parameters: PropertySpecs
  readonly answers: Answers
}

/** Paths are relative to the package. The patch and the manifest are added to every kind's files. */
export interface Emission {
  /** The names of the tools that the plugin registers. */
  readonly tools: readonly string[]
  /** Those of them whose results show as diffs in dsh web. A bundle draws them for its members. */
  readonly diffCards?: readonly string[]
  /** The kit's files, rewritten on every sync. */
  readonly emitted: Readonly<Record<string, string>>
  /** Starters for the author's files, written only when missing. */
  readonly authored?: Readonly<Record<string, string>>
  /** More for the two parts of package.json that differ between kinds. */
  readonly manifest?: { readonly exports?: Readonly<Record<string, string>>; readonly dsh?: object }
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
