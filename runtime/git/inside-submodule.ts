// Git sees a submodule as one entry, and answers a question about a file inside it with "nothing".
import { existsSync, opendirSync } from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { ToolError } from '../core/errors.ts'
import { nameOf, parentsOf } from './names.ts'
import { SUBMODULE_MODE, rawEntryAt } from './raw-paths.ts'
import type { Git } from './run/git.ts'
import { readLine, realPath } from './run/repository.ts'

/** Throws if a path from the root lies inside another repository, or behind a link, which git does not follow either. */
export async function refuseInsideSubmodule(git: Git, path: string): Promise<void> {
  const segments = path.split('/')
  const submodule = await submoduleAmong(git, segments.slice(0, -1))
  if (!submodule) return refuseBehindLink(git, path)
  const folder = join(git.root, submodule)
  if (!existsSync(join(folder, '.git'))) throw uninitialised(git, submodule)
  throw new ToolError(
    'GIT_IN_SUBMODULE',
    `${path} is inside ${submodule}, a submodule or nested repository with its own changes and history.`,
    `Pass repoDir ${JSON.stringify(folder)}, and give the path as ${JSON.stringify(path.slice(submodule.length + 1))}.`,
  )
}

async function refuseBehindLink(git: Git, path: string): Promise<void> {
  const folder = join(git.root, dirname(path))
  const isBehindLink = parentsOf(nameOf(path)).some((parent) => rawEntryAt(git.root, parent)?.isSymbolicLink())
  // A link may stand where a tracked folder was.
  if (!isBehindLink || (await git.tryRead(['ls-files', '--', `:(literal)${path}`])).stdout !== '') return
  const remedy = `Use its real path, ${JSON.stringify(join(realPath(folder), basename(path)))}.`
  throw new ToolError('GIT_UNKNOWN_PATH', `${path} lies behind a symbolic link, which git does not follow.`, remedy)
}

/** A submodule that is not checked out is a plain folder, so the search for a repository finds its parent. */
export async function refuseUninitialisedSubmodule(git: Git): Promise<void> {
  if (git.folder === git.root) return
  const submodule = await submoduleAmong(git, relative(git.root, git.folder).split(sep))
  if (submodule) throw uninitialised(git, submodule)
}

function uninitialised(git: Git, submodule: string): ToolError {
  return new ToolError(
    'GIT_SUBMODULE_NOT_INITIALISED',
    `${submodule} is a submodule of ${git.root} that is not initialised, so it has no files or history here.`,
    `To get them, run \`git submodule update --init\` with its path in the shell, in ${git.root}.`,
  )
}

/** The first of the folders along a path that is another repository. The disk rules most out, which saves a process. */
async function submoduleAmong(git: Git, segments: readonly string[]): Promise<string | undefined> {
  const declared = (segments.length > 0 && readLine(join(git.root, '.gitmodules'))) || ''
  for (const depth of segments.keys()) {
    const path = segments.slice(0, depth + 1).join('/')
    const isRepository = existsSync(join(git.root, path, '.git'))
    if (!isRepository && !declared.includes(path) && !isEmptyFolder(join(git.root, path))) continue
    let [isTracked, isSubmodule] = [false, false]
    await git.readRecords(['ls-files', '--stage', '-z', '--', `:(literal)${path}`], (entry) => {
      isTracked = true
      isSubmodule ||= entry.startsWith(SUBMODULE_MODE) && entry.endsWith(`\t${path}`)
    })
    if (isSubmodule || (isRepository && !isTracked)) return path
  }
  return undefined
}

function isEmptyFolder(path: string): boolean {
  try {
    const folder = opendirSync(path, { bufferSize: 1 })
    const first = folder.readSync()
    folder.closeSync()
    return first === null
  } catch {
    return false
  }
}
