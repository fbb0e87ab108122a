import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-system-prompt'

const BRACES = 'dsh_kit_braces'

/**
 * Code Mode pastes tool descriptions into the system prompt, where `{{x}}` is a variable and an unknown one fails
 * every request. A variable's value is not read again, so one that stands for the braces keeps them as text.
 */
export function keepBracesAsText(ctx: Context): () => void {
  return ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
    const assembly = await next()
    if (BRACES in assembly.variables) return assembly
    const sections = assembly.sections.map((section) =>
      section.name === 'tools:sdk' ? { ...section, text: section.text.replace(/\{(?=\{)/g, `{{${BRACES}}}`) } : section,
    )
    return { ...assembly, sections, variables: { ...assembly.variables, [BRACES]: '{' } }
  })
}
