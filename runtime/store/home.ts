import { homedir } from 'node:os'
import { resolve } from 'node:path'

/** The configured folder, else `$DSH_HOME`, else `~/.dsh`. As in dsh, a blank value is unset and `~` is expanded. */
export function resolveDshHome(configured?: string): string {
  const path = [configured, process.env.DSH_HOME].find((candidate) => candidate?.trim()) ?? '~/.dsh'
  return resolve(path.replace(/^~(?=$|[/\\])/, homedir))
}
