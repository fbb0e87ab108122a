import { stripVTControlCharacters } from 'node:util'
import { bothEnds } from '../../core/text.ts'

const MAX_MESSAGE_CHARS = 6000

/** Hides passwords and tokens in URLs. A long user name counts as a token, as hosting services use it. */
export function maskSecrets(text: string): string {
  return text
    .replace(/(:\/\/[^\s/:[]{0,2000}):(?!\d+\/)\S{0,4000}@/g, '$1:***@')
    .replace(/(https?:\/\/)[\w%.~+=-]{20,2000}(?=(:\*\*\*)?@)/gi, '$1***')
    .replace(/([?&]\w{0,30}(?:token|password|secret)=)[^\s&'"]+/gi, '$1***')
}

/** What git and its hooks printed, fit to pass on. Git's hints go: they suggest shell commands, destructive ones too. */
export function messageText(...outputs: readonly string[]): string {
  const lines = stripVTControlCharacters(outputs.join('\n'))
    .split('\n')
    .map((line) => line.trimEnd())
    .map((line) => line.slice(line.lastIndexOf('\r') + 1))
  return bothEnds(maskSecrets(lines.filter((line) => line && !line.startsWith('hint:')).join('\n')), MAX_MESSAGE_CHARS)
}
