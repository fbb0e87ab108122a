import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { Args, Call, Result } from './types.ts'

export async function run({ path, depth }: Args, { workspace, signal }: Call): Promise<Result> {
  const text = new TextDecoder().decode(await readFile(resolve(workspace, path), { signal }))
  const headings: Result = []
  let openFence: string | undefined
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const fence = /^ {0,3}(`{3,}|~{3,})/.exec(line)?.[1]
    if (openFence) {
      if (fence?.startsWith(openFence)) openFence = undefined
      continue
    }
    openFence = fence
    const [, marks, title = ''] = /^(#{1,6})\s+(.*)/.exec(line) ?? []
    if (marks && marks.length <= depth) headings.push({ line: index + 1, level: marks.length, title: title.trim() })
  }
  return headings
}

export function render(headings: Result): string {
  return headings.map(({ line, level, title }) => `${line}: ${'#'.repeat(level)} ${title}`).join('\n') || 'No headings.'
}
