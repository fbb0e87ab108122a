import { MAX_ITEMS } from '../config.ts'
import { batches, pathspecInput, pathspecs } from '../paths.ts'
import { invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'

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
  for (const batch of batches(limit)) {
    let status: string | undefined
    const options = ['--cached', '--name-status', '-z', '--no-renames', '--ignore-submodules=none', '-O/dev/null']
    await git.readRecords(['diff', ...options, '--', ...batch], (record) => {
      if (status === 'U') unmerged.push(record)
      else if (status) staged.add(record)
      status = status ? undefined : record
    })
  }
  if (staged.size === 0) return { paths: [], total: 0 }

  // Resetting a file in conflict would mark it resolved and drop the other side.
  const { options, stdin } = pathspecInput([...limit, ...unmerged.map((path) => `:(exclude,literal)${path}`)])
  await git.write(['reset', '--quiet', ...options], { stdin })
  return { paths: [...staged].slice(0, MAX_ITEMS), total: staged.size }
}
