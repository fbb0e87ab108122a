// Releases the kit itself, from its own repository.
import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { extract } from 'tar'
import { KitError } from '../../generators/kit-error.ts'
import { manifestIn } from '../../generators/plan/manifest.ts'
import { run } from '../../generators/programs.ts'
import type { Workspace } from '../../generators/workspace.ts'
import { tempFolder } from '../../runtime/harness/folder.ts'
import type { Releasable } from './destination.ts'
import { lintProblems } from './verify.ts'

/** Undefined in an author's workspace. */
export function kitIn({ root }: Workspace): Releasable | undefined {
  const { name, private: isPrivate } = manifestIn(root)
  return name === 'dsh-kit' && !isPrivate ? { name, folder: name, dir: root } : undefined
}

/** Packs the kit into `folder`, and has the packed copy make a workspace and a package in it. Returns the tarball's path. */
export async function packCheckedKit({ name, dir }: Releasable, folder: string): Promise<string> {
  const tarball = join(folder, `${name}.tgz`)
  await run('pnpm', ['pack', '--out', tarball], dir)
  const problems = await lintProblems(tarball)
  if (problems.length > 0) throw new KitError(`${name} cannot be released:\n  ${problems.join('\n  ')}`)

  using scratch = tempFolder()
  await extract({ file: tarball, cwd: scratch.path })
  const [packed, trial] = [join(scratch.path, 'package'), join(scratch.path, 'trial')]
  symlinkSync(join(dir, 'node_modules'), join(packed, 'node_modules'), 'junction')
  const kit = (cwd: string, ...args: string[]): Promise<string> =>
    run(process.execPath, [join(packed, 'bin/dsh-kit.js'), ...args, '--yes', '--no-install'], cwd, {
      remedy: `${name} cannot be released, because its tarball does not work.`,
      env: { INIT_CWD: cwd },
    })
  await kit(scratch.path, 'init', trial)
  // The checkout's host packages stand in for an install.
  const modules = join(trial, 'node_modules')
  mkdirSync(modules, { recursive: true })
  symlinkSync(packed, join(modules, 'dsh-kit'), 'junction')
  symlinkSync(join(dir, 'node_modules/@deepseek-ai'), join(modules, '@deepseek-ai'), 'junction')
  await kit(trial, 'generate', 'tool', 'first')
  return tarball
}
