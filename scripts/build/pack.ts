import { existsSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { run } from '../../generators/programs.ts'
import { type Workspace, findWorkspace, packageDir } from '../../generators/workspace.ts'
import { buildPackages } from './build.ts'
import { cacheDir } from './cache.ts'

/** Builds and packs a package, and returns the tarball's path. It is kept until the package changes. */
export async function packPackage(folder: string, workspace: Workspace = findWorkspace()): Promise<string> {
  await buildPackages(workspace, [folder])
  const dir = packageDir(workspace, folder)
  const tarball = join(cacheDir(dir), `${folder}.tgz`)
  if (!existsSync(tarball)) {
    // Another process may be installing from that path, so it appears only when whole.
    const partial = join(cacheDir(dir), `${crypto.randomUUID()}.tgz`)
    await run('pnpm', ['pack', '--out', partial], dir)
    renameSync(partial, tarball)
  }
  return tarball
}
