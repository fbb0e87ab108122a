import { MAX_ITEMS } from '../config.ts'
import { batches, pathspecInput, pathspecs } from '../paths.ts'
import { invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'

const STATUS = ['status', '--porcelain=v2', '-z', '--no-renames', '--untracked-files=no', '--ignore-submodules=dirty']

export interface UnstageArgs {
  paths?: string[]
  all?: boolean
}

export interface Unstaged {
  paths: string[]
  total: number
}

export async function runUnstage({ paths = [], all }: UnstageArgs, git: Git): Promise<Unstaged> {
  if (paths.length === 0 && !all) throw invalidArgument('Nothing was named to unstage.', 'Pass paths, or set all.')
  // Always with a pathspec: without one, a reset also forgets an open merge.
  const limit = paths.length > 0 ? await pathspecs(git, paths) : ['.']
  const staged = new Set<string>()
  const unmerged: string[] = []
  const readRecord = (record: string): void => {
    const [type, [inIndex, inTree] = '', ...fields] = record.split(' ')
    if (type === 'u') unmerged.push(fields.slice(8).join(' '))
    // ".A" is a file that was added with --intent-to-add.
    if (type !== '1' || (inIndex === '.' && inTree !== 'A')) return
    staged.add(fields.slice(6).join(' '))
  }
  for (const batch of batches(limit)) await git.readRecords([...STATUS, '--', ...batch], readRecord)
  if (staged.size === 0) return { paths: [], total: 0 }

  // Resetting a file in conflict would mark it resolved and drop the other side.
  const { options, stdin } = pathspecInput([...limit, ...unmerged.map((path) => `:(exclude,literal)${path}`)])
  await git.write(['reset', '--quiet', '--no-refresh', ...options], { stdin })
  return { paths: [...staged].slice(0, MAX_ITEMS), total: staged.size }
}
