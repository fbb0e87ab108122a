import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { KIT_ROOT, readText } from '../../generators/files.ts'
import { manifestIn } from '../../generators/plan/manifest.ts'
import { fenced } from '../../generators/render/markdown.ts'

/** The licence of each package whose code is among these files. */
export function licenceNotices(files: Iterable<string>): string {
  const roots = new Set([KIT_ROOT])
  for (const file of files) {
    const root = /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(file)?.[0]
    if (root) roots.add(root)
  }
  const notices = [...new Set([...roots].map(noticeOf))].toSorted()
  return `# Third-party notices\n\nThis package includes code from the following.\n\n${notices.join('\n')}`
}

function noticeOf(root: string): string {
  const { name, license = 'see its package' } = manifestIn(root)
  const texts = readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice|third-?party-?notices)/i.test(entry.name))
    .map((entry) => `\n${fenced(readText(join(root, entry.name))?.trim() ?? '', 'text')}\n`)
  return `## ${name}\n\nLicence: ${license}\n${texts.join('')}`
}
