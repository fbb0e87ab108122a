// Finds the user's own dsh, and the environment that runs it on their own home.
import { existsSync, globSync, realpathSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { KitError } from '../../generators/kit-error.ts'
import { type Workspace, invocationDir } from '../../generators/workspace.ts'
import { execDsh } from '../../runtime/harness/dsh-process.ts'
import { type DshProgram, checkHonoursHome, findDsh, workspaceDsh } from '../../runtime/harness/dsh-program.ts'
import { tempFolder } from '../../runtime/harness/folder.ts'
import { dshFromFlag } from '../hosts/dsh-flag.ts'

export interface UsersDsh {
  readonly program: DshProgram
  readonly home: string
  readonly env: NodeJS.ProcessEnv
}

export async function findUsersDsh(flag: string | undefined, home: string, workspace: Workspace): Promise<UsersDsh> {
  const program =
    dshFromFlag(flag, workspace) ??
    findDsh('dsh', invocationDir(), workspace.root) ??
    lastUsedOn(home) ??
    forNewHome(home)
  const env = {
    DSH_HOME: home,
    DSH_TELEMETRY_DISABLED: '1',
    pnpm_config_update_notifier: 'false',
    PATH: usersPathFirst(workspace),
  }
  using scratch = tempFolder()
  try {
    const options = { cwd: scratch.path, env: { ...env, DSH_HOME: scratch.path } }
    await execDsh(program, ['--profile', 'headless', '--dump-config'], options)
    checkHonoursHome(program, scratch.path)
  } catch (cause) {
    throw new KitError((cause as Error).message, { cause })
  }
  return { program, home, env }
}

/** dsh links itself into each home that it boots. This finds one that is started by npx, or from a folder. */
function lastUsedOn(home: string): DshProgram | undefined {
  const script = join(home, 'profiles/node_modules/@deepseek-ai/dsh/lib/bin.js')
  return existsSync(script) ? [process.execPath, realpathSync(script)] : undefined
}

/** The workspace's own dsh may be older than the user's, so it touches no home that another has set up. */
function forNewHome(home: string): DshProgram {
  if (globSync('profiles/*/package.json', { cwd: home }).length === 0) return workspaceDsh()
  throw new KitError(`There is no dsh on your PATH. Name the one that uses ${home} with --dsh <program>.`)
}

/** A profile's packages are tied to the version of pnpm that installed them, so the user's goes before the kit's. */
function usersPathFirst({ root }: Workspace): string {
  const isKits = (folder: string): number => Number(folder.startsWith(join(root, '.toolchain/pnpm')))
  return (process.env.PATH ?? '')
    .split(delimiter)
    .toSorted((a, b) => isKits(a) - isKits(b))
    .join(delimiter)
}
