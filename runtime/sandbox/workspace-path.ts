import { lstat, realpath } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { isWithin } from '../core/paths.ts'
import { resolveDshHome } from '../store/home.ts'

export function refusal(message: string, code = 'FS_SANDBOX_DENIED'): Error {
  return Object.assign(new Error(message), { code })
}

/** The real path that `path` names, with every link followed. It is inside the workspace and outside the DSH home. */
export async function confinedPath(workspace: string, dshHome: string, path: string): Promise<string> {
  const root = await realpath(workspace)
  const named = resolve(workspace, path)
  const outside = (): Error => refusal(`${JSON.stringify(path)} is outside the workspace. Use a path inside it.`)
  // Whatever goes wrong on the way to a path outside would tell the body about that place.
  const target = await realTarget(named).catch((error: unknown) => {
    throw isWithin(workspace, named) || isWithin(root, named) ? error : outside()
  })
  if (!isWithin(root, target)) throw outside()
  for (const home of dshHomes(dshHome)) {
    if (isWithin(await realTarget(home).catch(() => home), target)) {
      throw refusal(`${JSON.stringify(path)} is in the DSH home, which tools cannot reach.`)
    }
  }
  return target
}

/** The configured home does not move the one that dsh itself keeps credentials in, so all of these are closed. */
function dshHomes(configured: string): string[] {
  return [resolveDshHome(configured), resolveDshHome(), resolveDshHome('~/.dsh')]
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
