import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { extract } from 'tar'
import { jsonText } from '../../generators/files.ts'
import { manifestIn } from '../../generators/plan/manifest.ts'
import { run } from '../../generators/programs.ts'
import type { Workspace } from '../../generators/workspace.ts'
import { tempFolder } from '../../runtime/harness/folder.ts'
import type { Destination, Releasable } from './destination.ts'

const REMEDY = 'A release with --git needs a git repository, with user.name and user.email set.'

const tagOf = (pkg: Releasable, version: string): string => `${pkg.folder}-v${version}`

/** A tag per package, on a commit that holds only the built package. Branches, the index and the work tree are untouched. */
export function gitTags({ root }: Workspace): Destination {
  return {
    label: 'git tags',
    has: async (pkg, version) =>
      (await run('git', ['tag', '--list', tagOf(pkg, version)], root, { remedy: REMEDY })) !== '',
    async put(pkg, version, tarball) {
      using scratch = tempFolder()
      await extract({ file: tarball, cwd: scratch.path })
      const tree = join(scratch.path, 'package')
      // A git install takes a script as a sign that the package must be built.
      const { scripts: _scripts, devDependencies: _tools, ...manifest } = manifestIn(tree)
      writeFileSync(join(tree, 'package.json'), jsonText(manifest))

      const gitDir = (await run('git', ['rev-parse', '--absolute-git-dir'], root)).trim()
      const env = { GIT_DIR: gitDir, GIT_WORK_TREE: tree, GIT_INDEX_FILE: join(scratch.path, 'index') }
      const git = async (...args: string[]): Promise<string> =>
        (await run('git', args, tree, { env, remedy: REMEDY })).trim()
      await git('-c', 'core.autocrlf=false', 'add', '--all', '--force')
      const commit = await git('commit-tree', await git('write-tree'), '-m', `${pkg.name}@${version}`)
      await git('update-ref', `refs/tags/${tagOf(pkg, version)}`, commit, '')
      return `<git url>#${tagOf(pkg, version)}`
    },
  }
}
