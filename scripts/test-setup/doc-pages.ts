// Reads the manual's code blocks, so that tests can type its commands.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { KIT_ROOT } from '../../generators/files.ts'
import { writeFiles } from '../../runtime/testing/index.ts'

export interface Block {
  readonly language: string
  /** Where the reader is told to save it. */
  readonly file: string | undefined
  readonly text: string
}

export function textOf(page: string): string {
  return readFileSync(join(KIT_ROOT, page), 'utf8')
}

export function blocksOf(page: string): Block[] {
  const blocks = textOf(page).matchAll(/^```(\w+)(?: file=(\S+))?\n(.*?)^```$/gms)
  return [...blocks].map(([, language = '', file, text = '']) => ({ language, file, text }))
}

/** A block's `pnpm` commands. Those that start with `dsh` or `scripts/kit` are what the release tests and CI run. */
export function commandsIn({ language, text }: Block): string[] {
  return language === 'sh' ? (text.replaceAll('\\\n', '').match(/^pnpm (?!bench|soak).*/gm) ?? []) : []
}

/** Saves a page's files under `root` and types its commands, in order. Returns all that they printed. */
export async function followPage(
  page: string,
  root: string,
  type: (command: string) => Promise<string>,
): Promise<string> {
  let printed = ''
  for (const block of blocksOf(page)) {
    if (block.file) writeFiles(root, { [block.file]: block.text })
    for (const command of commandsIn(block)) printed += await type(command)
  }
  return printed
}
