import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { extract } from 'tar'
import { x } from 'tinyexec'
import { mapInParallel } from '../../generators/in-parallel.ts'
import { KitError } from '../../generators/kit-error.ts'
import type { Package } from '../../generators/package.ts'
import { binOf } from '../../generators/programs.ts'
import type { Workspace } from '../../generators/workspace.ts'
import { cacheDir } from '../build/cache.ts'
import { installHosts } from '../hosts/install.ts'
import { TESTED_HOSTS } from '../hosts/table.ts'
import { vitestFor } from '../hosts/vitest.ts'

interface Packed {
  readonly pkg: Package
  readonly tarball: string
}

/** Runs each package's example tests on every tested host, against the files of its tarball. */
export async function testOnHosts({ root }: Workspace, packed: readonly Packed[]): Promise<void> {
  const hosts = await installHosts(root)
  const unpacked = Object.fromEntries(await mapInParallel(packed, async (one) => [one.pkg.dir, await unpack(one)]))
  const vitest = vitestFor(root, { hosts, unpacked })
  const files = packed.map(({ pkg }) => `packages/${pkg.folder}/test/examples.test.ts`)
  const { exitCode, stdout, stderr } = await x(
    process.execPath,
    [binOf(root, 'vitest'), ...vitest.args, '--reporter=dot', ...files],
    {
      nodeOptions: { cwd: root, env: vitest.env },
    },
  )
  if (exitCode !== 0) {
    throw new KitError(
      `${stdout}${stderr}\nNothing was published, because a tarball fails its examples on the host named above. ` +
        'If pnpm test passes, check that "files" in its package.json leaves out nothing that it needs.',
    )
  }
  console.log(`tested    the examples on dsh ${TESTED_HOSTS.join(', ')}`)
}

/** Inside the package's folder, so that it finds the package's dependencies. */
async function unpack({ pkg, tarball }: Packed): Promise<string> {
  const folder = join(cacheDir(pkg.dir), 'unpacked')
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  await extract({ file: tarball, cwd: folder })
  return join(folder, 'package')
}
