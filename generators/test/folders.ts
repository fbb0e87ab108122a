import { readFileSync, writeFileSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import { filesUnder } from '../../scripts/build/cache.ts'

/** Every file's text, by its path from the folder. */
export function snapshot(dir: string): Record<string, string> {
  return Object.fromEntries(
    filesUnder(dir).map((file) => [relative(dir, file).replaceAll(sep, '/'), readFileSync(file, 'utf8')]),
  )
}

export function edit(dir: string, name: string, change: (text: string) => string): void {
  writeFileSync(join(dir, name), change(readFileSync(join(dir, name), 'utf8')))
}

export function editJson(dir: string, name: string, keys: object): void {
  edit(dir, name, (text) => JSON.stringify({ ...JSON.parse(text), ...keys }, null, 2))
}
