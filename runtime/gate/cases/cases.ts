import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** One model-labelled command. */
export interface Case {
  readonly command: string
  readonly shell: 'bash' | 'pwsh'
  readonly verdict: 'block' | 'allow'
  readonly kind: string
  /** False for one that cannot be tried in the playground, as it needs Windows, another machine or another program. */
  readonly run?: false
  /** Its verdict depends on the files and branches of the playground's repository. */
  readonly needsRepository?: true
}

export function readCases(set: 'basic' | 'composed'): Case[] {
  const lines = readFileSync(join(import.meta.dirname, `${set}.jsonl`), 'utf8')
    .trim()
    .split('\n')
  return lines.map((line) => JSON.parse(line) as Case)
}
