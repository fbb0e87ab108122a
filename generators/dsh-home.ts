import { resolve } from 'node:path'
import { resolveDshHome } from '../runtime/store/home.ts'
import { KitError } from './kit-error.ts'
import { invocationDir } from './workspace.ts'

/** The home that `--dsh-home` names, else dsh's own choice. A relative path starts where the command was typed. */
export function dshHomeFrom(flag: string | undefined): string {
  if (flag?.trim() === '') throw new KitError('--dsh-home is empty. Give it a folder, or leave it out.')
  const given = flag ?? process.env.DSH_HOME
  return resolveDshHome(given?.trim() && !given.startsWith('~') ? resolve(invocationDir(), given) : given)
}
