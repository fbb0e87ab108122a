import type { HereDoc, Redirection } from 'unbash'
import type { Scope } from './scope.ts'
import { expandText, joinParts } from './words.ts'

/** Runs `body` with the input that the redirections give it, and returns the output that they leave. */
export function withRedirects(
  redirects: readonly Redirection[],
  scope: Scope,
  stdin: string | undefined,
  body: (stdin: string | undefined) => string,
): string {
  const { shell } = scope
  const everyValue = (expand: () => string): string => shell.variables.variants(expand).join('\n')
  let input = stdin
  let write: ((output: string) => unknown) | undefined
  for (const redirect of redirects) {
    if (redirect.type === 'HereDoc') {
      input = everyValue(() => hereDocText(redirect, scope))
      continue
    }
    const { operator, target, descriptor } = redirect
    const [part] = target?.parts ?? []
    if (part?.type === 'ProcessSubstitution' && part.operator === '>') {
      write = (output) => scope.substitute(part.script, output)
      continue
    }
    const text = everyValue(() => expandText(target, scope))
    const isStandardOutput = !descriptor || (descriptor.type === 'FileDescriptor' && descriptor.value === 1)
    if (operator === '<<<') input = `${text}\n`
    else if (operator === '<') input = shell.readFile(text)
    else if (operator.includes('>') && isStandardOutput) {
      const isDescriptor = operator === '>&' && /^(\d+|-)$/.test(text)
      write = (output) => isDescriptor || shell.writeFile(text, output, operator.endsWith('>>'))
    }
  }
  const output = body(input)
  write?.(output)
  return write ? '' : output
}

function hereDocText({ body, delimiter, operator }: HereDoc, scope: Scope): string {
  let { text } = body
  if (body.parts) text = joinParts(body.parts, scope)
  else if (!delimiter?.quoted) text = text.replace(/\\([$`\\])/g, '$1')
  return operator === '<<-' ? text.replace(/^\t+/gm, '') : text
}
