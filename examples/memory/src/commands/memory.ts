import { prompt } from '../setup.ts'
import type { AgentHost } from '../types.ts'

export function run(_input: string, host: AgentHost): string {
  return prompt(host) || 'Nothing is remembered yet.'
}
