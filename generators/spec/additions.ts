// What any package may add to its kind's description: setup, a prompt, skills, commands and the author's prose.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { PageField } from '../../runtime/host/settings/protocol.ts'
import type { Credential, Description, FileDescription } from '../description.ts'
import { readText } from '../files.ts'
import type { Site } from '../kind.ts'
import type { BaseSpec } from './fields.ts'
import { workspacePath } from './package-keys.ts'
import { describePage } from './settings-page.ts'
import { type Skill, readSkills } from './skills.ts'

export interface Additions {
  /** Whether the author has written src/setup.ts. */
  readonly hasSetup: boolean
  readonly skills: readonly Skill[]
  readonly commands: readonly SlashCommand[]
  readonly credentials: readonly Credential[]
  /** The fields of its settings page, if it has one. */
  readonly page: readonly PageField[] | undefined
  /** Markdown. */
  readonly usage: string | undefined
  readonly chineseReadme: string | undefined
  readonly files: readonly FileDescription[]
}

interface SlashCommand {
  readonly name: string
  readonly description: string
  readonly hint?: string | undefined
  /** From the package's folder. */
  readonly path: string
}

export function describeAdditions(spec: BaseSpec, description: Description, site: Site): Additions {
  const commands = Object.entries(spec.commands).map(([name, command]) => ({
    name,
    ...command,
    path: `src/commands/${name}.ts`,
  }))
  const uses = [...(description.credentials ?? []), ...(spec.credentials ?? []).map((name) => ({ name }))]
  const credentials = [...Map.groupBy(uses, ({ name }) => name).values()].map(oneCredential)
  const ownFiles = existsSync(site.dir) ? readdirSync(site.dir).toSorted() : []
  return {
    hasSetup: existsSync(join(site.dir, 'src/setup.ts')),
    skills: readSkills(spec.skills, site),
    commands,
    credentials,
    page: describePage(spec, description, credentials, site.source),
    usage: readUsage(spec.usage, site)?.replace(/\r\n?/g, '\n').trim(),
    chineseReadme: ownFiles.find((name) => /^readme[._-](zh|cn)[\w-]*\.md$/i.test(name)),
    files: commands.map(({ path }) => ({ path, template: 'shared/command.ts', isStarter: true })),
  }
}

/** It is optional only if every tool that reads it can do without. */
function oneCredential(uses: Credential[]): Credential {
  return { ...Object.assign({}, ...uses), optional: uses.every(({ optional }) => optional) }
}

function readUsage(usage: string | undefined, { dir, folder, source }: Site): string | undefined {
  if (usage === undefined || !/^\S+\.(md|markdown)$/i.test(usage)) return usage
  const path = usage.replaceAll('\\', '/')
  const text = workspacePath.safeParse(path).success ? readText(join(dir, path)) : undefined
  if (/^(\.\/)?readme\.md$/i.test(path))
    source.report(['usage'], 'names the README, which is made from it. Move your text to usage.md, and name that.')
  else if (text === undefined)
    source.report(['usage'], `names a file that is not in packages/${folder}. Create it, or fix the path.`)
  return text
}
