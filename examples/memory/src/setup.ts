import type { AgentHost } from './types.ts'

// This runs before each request to the model, and what it returns follows the spec's `prompt`.
export function prompt({ config, store }: AgentHost): string {
  const facts = store[config.scope].get<string[][]>('facts') ?? []
  const lines = facts.slice(0, config.maxFacts).map(([topic, fact]) => `- ${topic}: ${fact}`)
  return lines.length > 0 ? `What you know of the user:\n${lines.join('\n')}` : ''
}
