import { existsSync, readdirSync } from 'node:fs'
import { dirname, join, relative, win32 } from 'node:path'
import { readJson } from './files.ts'
import { KitError } from './kit-error.ts'

export interface Workspace {
  readonly root: string
  /** Such as `@dsh-kit`. It is set once, as `dshKit.scope` in the root package.json. */
  readonly scope: string
  readonly license: string | undefined
}

export const SCOPE_PATTERN = /^@[a-z0-9][a-z0-9._-]*$/

export function findWorkspace(from: string = process.cwd()): Workspace {
  const path = join(from, 'package.json')
  const manifest = readJson<{ dshKit?: { scope?: string }; license?: string }>(path)
  if (manifest?.dshKit) {
    const { scope = '' } = manifest.dshKit
    if (!SCOPE_PATTERN.test(scope))
      throw new KitError(`${path}: dshKit.scope must be a lower-case npm scope, such as "@acme".`)
    return { root: from, scope, license: manifest.license }
  }
  if (dirname(from) === from)
    throw new KitError('This folder is not in a dsh-kit workspace. Make one with: dsh-kit init <folder>')
  return findWorkspace(dirname(from))
}

export function packageDir(workspace: Workspace, folder: string): string {
  return join(workspace.root, 'packages', folder)
}

/** The folders under packages/ that have a spec. */
export function packageFolders(workspace: Workspace): string[] {
  const parent = join(workspace.root, 'packages')
  if (!existsSync(parent)) return []
  return readdirSync(parent)
    .filter((folder) => existsSync(join(parent, folder, 'tool.yml')))
    .toSorted()
}

/** Accepts a package's folder, path, npm name or tool name. */
export function resolveFolder(workspace: Workspace, name: string): string {
  const folders = packageFolders(workspace)
  // Windows' rules take both separators.
  const folder = win32.basename(name).toLowerCase().replaceAll('_', '-')
  const hasOtherScope = name.startsWith('@') && !name.toLowerCase().startsWith(`${workspace.scope}/`)
  if (folders.includes(folder) && !hasOtherScope) return folder
  const npmNameOf = (other: string): unknown =>
    readJson<{ name?: string }>(join(packageDir(workspace, other), 'package.json'))?.name
  const named = folders.find((other) => npmNameOf(other) === name.toLowerCase())
  if (named) return named
  const remedy =
    folders.length > 0 ? `The packages are: ${folders.join(', ')}.` : 'Make one with: pnpm generate tool <name>'
  throw new KitError(`There is no package "${name}". ${remedy}`)
}

/** The package that a command was started in, as by `pnpm -C packages/<name> test`. */
export function currentFolder(workspace: Workspace): string | undefined {
  return packageFolders(workspace).find((folder) => relative(packageDir(workspace, folder), process.cwd()) === '')
}

/** Where the user typed the command. pnpm starts scripts in the root, so their relative paths start from here. */
export function invocationDir(): string {
  return process.env.INIT_CWD ?? process.cwd()
}
