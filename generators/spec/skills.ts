import { existsSync, readdirSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { parseDocument } from 'yaml'
import { isRecord } from '../../runtime/core/schema.ts'
import { FRONT_MATTER, type SkillFacts } from '../../runtime/host/skills.ts'
import { readText } from '../files.ts'
import type { Site } from '../kind.ts'

export interface Skill extends SkillFacts {
  /** Its SKILL.md, from the package's folder. */
  readonly path: string
}

/** The skills in the folder that the spec's `skills` names. dsh would skip a faulty one with no word to its author. */
export function readSkills(written: string | undefined, { dir, folder, source }: Site): Skill[] {
  if (written === undefined) return []
  const root = posix.normalize(written.replaceAll('\\', '/'))
  function refuse(problem: string): [] {
    source.report(['skills'], problem)
    return []
  }
  const isFolder = (path: string): boolean =>
    statSync(join(dir, path), { throwIfNoEntry: false })?.isDirectory() ?? false
  const entries = isFolder(root) ? readdirSync(join(dir, root)).toSorted() : []
  const loose = entries.find((name) => /\.md$/i.test(name) && !/^readme/i.test(name))
  if (loose)
    return refuse(
      `holds the file ${loose}. Each skill needs a folder: move it to ${posix.join(root, '<name>/SKILL.md')}.`,
    )
  const folders = entries.filter((name) => !name.startsWith('.') && isFolder(posix.join(root, name)))
  if (folders.length === 0)
    return refuse(`has no skills. Put each at packages/${folder}/${posix.join(root, '<name>/SKILL.md')}.`)

  const names = new Set<string>()
  return folders.flatMap((name) => {
    const path = posix.join(root, name, 'SKILL.md')
    if (!existsSync(join(dir, path)))
      return refuse(`has the folder ${name}, which has no SKILL.md. Add one, or move the folder.`)
    const skill = factsOf(readText(join(dir, path)) ?? '')
    if (typeof skill === 'string') return refuse(`has ${path}, ${skill}`)
    if (names.has(skill.name)) return refuse(`has two skills named ${skill.name}. Rename one.`)
    names.add(skill.name)
    return [{ ...skill, path }]
  })
}

/** The facts, or else the problem. */
function factsOf(text: string): SkillFacts | string {
  const document = parseDocument(FRONT_MATTER.exec(text)?.[1] ?? '', { prettyErrors: false })
  if (document.errors[0])
    return `whose front matter is not YAML: ${document.errors[0].message}. Quote text that has ": ".`
  const front: unknown = document.toJS()
  if (!isRecord(front)) return 'which must start with `name:` and `description:`, between two lines of ---.'
  const { name, description, whenToUse } = front
  if (typeof name !== 'string' || !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(name))
    return 'which needs a `name:` of lower-case letters, digits and hyphens.'
  if (typeof description !== 'string' || description.trim() === '') return 'which needs a `description:`.'
  const invocation = {
    modelInvocable: front['disable-model-invocation'] !== true,
    userInvocable: front['user-invocable'] !== false,
  }
  return { name, description, ...(typeof whenToUse === 'string' && { whenToUse }), invocation }
}
