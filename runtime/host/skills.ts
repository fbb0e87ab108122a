// The skills that a plugin ships.
import { readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import { decodeText } from '../core/decode.ts'
import { claimName } from './claims.ts'

export const FRONT_MATTER: RegExp = /^\s*---[ \t]*\r?\n(.*?)\r?\n---[ \t]*(?:\r?\n|$)/s

/** What the front matter of a SKILL.md says. */
export interface SkillFacts {
  readonly name: string
  readonly description: string
  readonly whenToUse?: string
  readonly invocation: { readonly modelInvocable: boolean; readonly userInvocable: boolean }
}

interface SkillService {
  register(skill: object): () => void
}

/** `file` is the skill's SKILL.md. The model finds the skill's other files beside it. */
export function addSkills(ctx: Context, skills: readonly (SkillFacts & { readonly file: URL })[]): void {
  ctx.inject(['skills'], (scope) => {
    const service = Reflect.get(scope, 'skills') as SkillService
    for (const { file, ...facts } of skills) {
      const path = fileURLToPath(file)
      claimName(scope, 'skill', facts.name, () => {
        const content = decodeText(readFileSync(path)).text.replace(FRONT_MATTER, '').trim()
        const resourceBase = { kind: 'directory', path: dirname(path) }
        return service.register({ ...facts, source: 'bundled', path, content, resourceBase })
      })
    }
  })
}
