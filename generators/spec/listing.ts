import { lstatSync } from 'node:fs'
import { join, posix } from 'node:path'
import { type FileDescription, jsonFile } from '../description.ts'
import type { Site } from '../kind.ts'
import type { BaseSpec } from './fields.ts'

/** Not `icon.svg`, which an author is likely to choose for their own. */
const DEFAULT_ICON = 'default-icon.svg'
/** dsh shows no larger one. */
const MAX_ICON_BYTES = 256 * 1024

/** What plugin lists show of a package. */
export interface Listing {
  /** From the package's folder. */
  readonly icon: string
  readonly titles: { readonly en: string; readonly zh: string }
  readonly files: readonly FileDescription[]
}

export function describeListing({ name, title, description, locale, icon: written }: BaseSpec, site: Site): Listing {
  const nameInWords = name.replaceAll('_', ' ').replace(/^./, (letter) => letter.toUpperCase())
  const en = { title: locale.en?.title ?? title ?? nameInWords, description: locale.en?.description ?? description }
  const zh = { title: locale.zh?.title ?? en.title, description: locale.zh?.description ?? en.description }
  const titles = { en: en.title, zh: zh.title }
  const files = [jsonFile('locale/en.json', { meta: en }), jsonFile('locale/zh.json', { meta: zh })]

  const icon = posix.normalize(written?.replaceAll('\\', '/') ?? DEFAULT_ICON)
  if (icon === DEFAULT_ICON) return { icon, titles, files: [...files, { path: icon, template: 'shared/icon.svg' }] }
  const problem = iconProblem(icon, site)
  if (problem) site.source.report(['icon'], problem)
  return { icon, titles, files }
}

function iconProblem(icon: string, { dir, folder }: Site): string | undefined {
  if (!/\.(svg|png|jpe?g|webp)$/i.test(icon)) return "must be an SVG, PNG, JPEG or WebP file in the package's folder."
  if (/[%#?*!:[\]{}()]/.test(icon)) return 'has a symbol that package.json would read as a pattern. Rename the file.'
  if (/^(lib|node_modules)\//.test(icon)) return 'is in a folder that builds and installs replace. Move the file.'
  const file = lstatSync(join(dir, icon), { throwIfNoEntry: false })
  if (!file?.isFile()) return `is not a file. Put the image itself, not a link, at packages/${folder}/${icon}.`
  return file.size > MAX_ICON_BYTES ? 'is over 256 KiB, the most that dsh shows. Use a smaller image.' : undefined
}
