import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, delimiter, dirname, join, resolve } from 'node:path'
import { ToolError } from '../../core/errors.ts'

/** Found on disk, because asking git would double the cost of a call. Git still makes its own checks in `root`. */
export interface Repository {
  /** The top of the working tree, or the folder of a bare repository. */
  readonly root: string
  readonly gitDir: string
  /** What all of its worktrees share. */
  readonly commonDir: string
}

const STATE_FILES = [
  ['rebase-apply/applying', 'am'],
  ['rebase-apply', 'rebase'],
  ['rebase-merge', 'rebase'],
  ['MERGE_HEAD', 'merge'],
  ['CHERRY_PICK_HEAD', 'cherry-pick'],
  ['REVERT_HEAD', 'revert'],
  ['BISECT_LOG', 'bisect'],
] as const

export type InProgress = (typeof STATE_FILES)[number][1]

export function resolveFolder(from: string, path: string): string {
  return resolve(
    from,
    path.replace(/^~(?=$|\/)/, () => homedir()),
  )
}

/** Resolves links in as much of the path as exists. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path)
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path))
}

export function nearestExisting(folder: string): string {
  return existsSync(folder) || dirname(folder) === folder ? folder : nearestExisting(dirname(folder))
}

export function findRepository(start: string): Repository {
  const remedy = 'Pass repoDir, a folder in the repository.'
  if (!existsSync(start)) throw new ToolError('NOT_A_REPOSITORY', `The folder ${start} does not exist.`, remedy)
  const ceilings = process.env.GIT_CEILING_DIRECTORIES?.split(delimiter).filter(Boolean).map(realPath) ?? []
  for (let folder = start; ; folder = dirname(folder)) {
    const repository = repositoryAt(folder)
    if (repository) return repository
    if (dirname(folder) === folder || ceilings.includes(dirname(folder))) break
  }
  throw new ToolError('NOT_A_REPOSITORY', `${start} is not in a git repository.`, remedy)
}

/** The repository that holds a folder, or would hold it once the folder is made. */
export function repositoryAround(folder: string): Repository | undefined {
  try {
    return findRepository(nearestExisting(realPath(folder)))
  } catch {
    return undefined
  }
}

export function repositoryAt(root: string): Repository | undefined {
  const dotGit = join(root, '.git')
  const has = (name: string): boolean => existsSync(join(root, name))
  if (has('.git/HEAD')) return { root, gitDir: realPath(dotGit), commonDir: realPath(dotGit) }
  if (has('.git') && statSync(dotGit).isFile()) {
    const gitDir = realPath(resolve(root, readLine(dotGit)?.replace(/^gitdir: /, '') ?? ''))
    return { root, gitDir, commonDir: realPath(resolve(gitDir, readLine(join(gitDir, 'commondir')) ?? '')) }
  }
  if (!['HEAD', 'objects', 'refs'].every(has)) return undefined
  const isInsideWorkingTree = basename(root) === '.git'
  return isInsideWorkingTree ? undefined : { root, gitDir: root, commonDir: root }
}

export function inProgress({ gitDir }: Repository): InProgress | undefined {
  const open = STATE_FILES.find(([file]) => existsSync(join(gitDir, file)))?.[1]
  // Between the commits of a series, only its list is left.
  const queued = open ? undefined : readLine(join(gitDir, 'sequencer/todo'))
  return queued ? (queued.startsWith('revert') ? 'revert' : 'cherry-pick') : open
}

/** The content of one of git's small files, if it is there. */
export function readLine(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'utf8').replace(/[\r\n]+$/, '') : undefined
}
