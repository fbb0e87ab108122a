// A tool that is renamed or removed in tool.yml leaves its handler behind, and a renamed one gets an empty new one.
import { globSync } from 'node:fs'
import type { FileDescription } from '../../description.ts'
import type { Site } from '../../kind.ts'
import { HANDLER_PATH } from './member.ts'

const EXPORTS_RUN = /^export (?:async function|function|const) run\b/m

export function leftoverNotices(used: readonly FileDescription[], { dir, readText }: Site): string[] {
  return globSync([HANDLER_PATH, 'src/tools/*.ts'], { cwd: dir })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => !used.some((file) => file.path === path) && EXPORTS_RUN.test(readText(path) ?? ''))
    .map((path) => `${path} is the handler of no tool. Delete it, or move its code to the tool's new file.`)
}
