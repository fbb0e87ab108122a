import { lstat, realpath } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { isWithin } from '../core/paths.ts'
import { resolveDshHome } from '../store/home.ts'

export function refusal(message: string, code = 'FS_SANDBOX_DENIED'): Error {
  return Object.assign(new Error(message), { code })
}

interface Bounds {
  readonly workspace: string
  readonly root: string
  /** Each DSH home, by its real path and by the names that lead there. */
  readonly homes: readonly string[]
}

/** Turns the paths of one call into real ones, which are inside the workspace and outside the DSH home. */
export class WorkspacePaths {
  readonly #workspace: string | undefined
  readonly #dshHome: string
  #bounds: Promise<Bounds> | undefined

  constructor(workspace: string | undefined, dshHome: string) {
    this.#workspace = workspace
    this.#dshHome = dshHome
  }

  /** What `path` leads to, with every link followed. */
  async target(path: string): Promise<string> {
    const { workspace, root, homes } = await this.bounds()
    const named = resolve(workspace, path)
    const outside = (): Error => refusal(`${JSON.stringify(path)} is outside the workspace. Use a path inside it.`)
    // Whatever goes wrong on the way to a path outside would tell the body about that place.
    const target = await realTarget(named).catch((error: unknown) => {
      throw isWithin(workspace, named) || isWithin(root, named) ? error : outside()
    })
    if (!isWithin(root, target)) throw outside()
    if (homes.some((home) => isWithin(home, target)))
      throw refusal(`${JSON.stringify(path)} is in the DSH home, which tools cannot reach.`)
    return target
  }

  /** The same, but a link at the end of `path` stands for itself. */
  async entry(path: string): Promise<string> {
    const named = resolve((await this.bounds()).workspace, path)
    const folder = await this.target(dirname(named)).catch(() => undefined)
    const entry = folder && join(folder, basename(named))
    const isLink = entry && (await lstat(entry).catch(() => undefined))?.isSymbolicLink()
    return entry && isLink ? entry : this.target(path)
  }

  /** An entry that may be removed, renamed or replaced, with all that is under it. */
  async movable(path: string): Promise<string> {
    const { root, homes } = await this.bounds()
    const entry = await this.entry(path)
    if (entry === root) throw refusal(`${JSON.stringify(path)} is the workspace itself. Name something inside it.`)
    const target = await realpath(entry).catch(() => entry)
    // A link to a home, or to a folder above one, may be the very way by which dsh finds it.
    if (homes.some((home) => isWithin(entry, home) || isWithin(target, home)))
      throw refusal(`${JSON.stringify(path)} leads to the DSH home, which tools cannot change.`)
    return entry
  }

  bounds(): Promise<Bounds> {
    return (this.#bounds ??= boundsOf(this.#workspace, this.#dshHome))
  }
}

/** The real path that `path` names, for a caller with only one. */
export function confinedPath(workspace: string, dshHome: string, path: string): Promise<string> {
  return new WorkspacePaths(workspace, dshHome).target(path)
}

async function boundsOf(workspace: string | undefined, dshHome: string): Promise<Bounds> {
  if (!workspace) throw refusal('fs has no workspace root: the call did not come from an agent with a workspace.')
  // The configured home does not move the one that dsh itself keeps credentials in, so all of these are closed.
  const named = new Set([resolveDshHome(dshHome), resolveDshHome(), resolveDshHome('~/.dsh')])
  const [root, ...real] = await Promise.all([
    realpath(workspace),
    ...[...named].map((home) => realTarget(home).catch(() => home)),
  ])
  return { workspace, root, homes: [...new Set([...named, ...real])] }
}

/** Like `realpath`, for a path whose last parts need not exist yet. */
async function realTarget(path: string): Promise<string> {
  try {
    return await realpath(path)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if ((code !== 'ENOENT' && code !== 'ENOTDIR') || dirname(path) === path) throw error
    if ((await lstat(path).catch(() => undefined))?.isSymbolicLink()) {
      throw refusal(
        `${JSON.stringify(basename(path))} is a link that leads nowhere, or outside the workspace.`,
        'ENOENT',
      )
    }
    return join(await realTarget(dirname(path)), basename(path))
  }
}
