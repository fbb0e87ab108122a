import { readdirSync } from 'node:fs'
import { join } from 'node:path'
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
  /** The kit's files, rewritten on every sync. */
  readonly emitted: Readonly<Record<string, string>>
  /** Starters for the author's files, written only when missing. */
  readonly authored?: Readonly<Record<string, string>>
  /** More for the two parts of package.json that differ between kinds. */
  readonly manifest?: { readonly exports?: Readonly<Record<string, string>>; readonly dsh?: object }
}

let names: string[] | undefined

export function kindNames(): string[] {
  return (names ??= readdirSync(join(import.meta.dirname, 'kinds')).flatMap(
    (file) => /^([a-z-]+)\.ts$/.exec(file)?.[1] ?? [],
  ))
}

/** Kinds load one at a time, so that a command pays only for those that it meets. */
export async function loadKind(name: string): Promise<Kind> {
  return ((await import(`./kinds/${name}.ts`)) as { kind: Kind }).kind
}
