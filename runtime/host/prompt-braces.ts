import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-system-prompt'
import { claim } from './claims.ts'

const BRACES = 'dsh_kit_braces'
/** An assembly needs this for any text that went through `withBracesAsText`. */
export const BRACES_VARIABLE: Readonly<Record<string, string>> = { [BRACES]: '{' }

export function withBracesAsText(text: string): string {
  return text.replace(/\{(?=\{)/g, `{{${BRACES}}}`)
}

/**
 * Code Mode pastes tool descriptions into the system prompt, where `{{x}}` is a variable and an unknown one fails
 * every request. A variable's value is not read again, so one that stands for the braces keeps them as text.
 */
export function keepBracesAsText(ctx: Context): void {
  claim(ctx, 'listener:braces', () =>
    ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
      const assembly = await next()
      return {
        ...assembly,
        sections: assembly.sections.map(escaped),
        variables: { ...assembly.variables, ...BRACES_VARIABLE },
      }
    }),
  )
}

/** From dsh 0.2.0 that section is taken as it is, and says so. */
function escaped<Section extends { name: string; text: string; interpolate?: boolean }>(section: Section): Section {
  if (section.name !== 'tools:sdk' || section.interpolate === false) return section
  // Another version of the kit may have been here.
  return section.text.includes(BRACES) ? section : { ...section, text: withBracesAsText(section.text) }
}
