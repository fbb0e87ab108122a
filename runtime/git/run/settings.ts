// Git's settings for a repository. Git is asked again only when one of its files has changed, which spares most calls a process.
import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { processWide } from '../../core/process-wide.ts'
import { type Repository, resolveFolder } from './repository.ts'
import type { RunGit } from './runner.ts'

const MOST_REMEMBERED = 50
/** Origin, key and value. A key with no value is on. */
const ENTRY = /([^\0]*)\0([^\0\n]*)(?:\n([^\0]*))?\0/g
const CHOOSES_SETTINGS = /^(GIT_CONFIG\w*|HOME|XDG_CONFIG_HOME|PATH)$/i

/** A key's section and name are in lower case. */
export class Settings {
  readonly #values: ReadonlyMap<string, readonly string[]>

  constructor(values: ReadonlyMap<string, readonly string[]>) {
    this.#values = values
  }

  has(key: string): boolean {
    return this.#values.has(key)
  }

  /** The value that counts for a key that takes only one. */
  get(key: string): string | undefined {
    return this.all(key).at(-1)
  }

  all(key: string): readonly string[] {
    return this.#values.get(key) ?? []
  }

  isOn(key: string): boolean {
    return /^(true|yes|on|[1-9]\d*)$/i.test(this.get(key) ?? '')
  }

  /** What the group of a pattern such as `/^remote\.(.+)\.url$/` finds in the keys. */
  namesIn(pattern: RegExp): string[] {
    return [...this.#values.keys()].flatMap((key) => pattern.exec(key)?.[1] ?? [])
  }
}

interface Remembered {
  readonly settings: Settings
  readonly files: readonly string[]
  readonly fingerprint: string
}

export async function readSettings(run: RunGit, repository: Repository): Promise<Settings> {
  const remembered = processWide('git-settings@1', () => new Map<string, Remembered>())
  const earlier = remembered.get(repository.gitDir)
  if (earlier && earlier.fingerprint === fingerprintOf(earlier.files)) return earlier.settings

  const values = new Map<string, string[]>()
  const files = new Set(usualFiles(repository))
  const output = await run(repository.root, ['config', '-z', '--list', '--show-origin'])
  for (const [, origin = '', name = '', value = 'true'] of output.toString().matchAll(ENTRY)) {
    values.set(name, [...(values.get(name) ?? []), value])
    if (!origin.startsWith('file:')) continue
    const file = resolve(repository.root, origin.slice('file:'.length))
    files.add(file)
    if (/^include(if)?\./.test(name)) files.add(resolveFolder(dirname(file), value))
    if (name.startsWith('includeif.onbranch:')) files.add(join(repository.gitDir, 'HEAD'))
  }
  if (remembered.size >= MOST_REMEMBERED) remembered.clear()
  const settings = new Settings(values)
  remembered.set(repository.gitDir, { settings, files: [...files], fingerprint: fingerprintOf([...files]) })
  return settings
}

/** Git names no file that is missing or empty, and these may yet be written. */
function usualFiles({ gitDir, commonDir }: Repository): string[] {
  const { HOME = homedir(), XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL, GIT_CONFIG_SYSTEM } = process.env
  return [
    join(commonDir, 'config'),
    join(gitDir, 'config.worktree'),
    GIT_CONFIG_GLOBAL ?? join(HOME, '.gitconfig'),
    join(XDG_CONFIG_HOME || join(HOME, '.config'), 'git/config'),
    GIT_CONFIG_SYSTEM ?? '/etc/gitconfig',
  ]
}

function fingerprintOf(files: readonly string[]): string {
  const variables = Object.keys(process.env).filter((name) => CHOOSES_SETTINGS.test(name))
  return [...variables.map((name) => `${name}=${process.env[name]}`), ...files.map(textOf)].join('\0')
}

function textOf(file: string): string {
  try {
    return readFileSync(file, 'latin1')
  } catch {
    return ''
  }
}
