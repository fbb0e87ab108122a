import { readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { x } from 'tinyexec'
import { vi } from 'vitest'
import { tempFolder } from '../../runtime/harness/folder.ts'
import { KIT_BIN } from '../../scripts/scratch-workspace.ts'
import { KIT_ROOT } from '../files.ts'
import { findPlanGenerators } from '../plopfile.ts'
import { findWorkspace } from '../workspace.ts'

const RECORDER = new URL('./record-steps.js', import.meta.url).href

/** `pnpm generate` in this process, which is quick enough to repeat for every step. */
export async function generate(name: string, ...args: string[]): Promise<void> {
  await (await findPlanGenerators(findWorkspace())).get(name)?.runWithFlags(args)
}

export async function runRecorded(root: string, args: string[], env: NodeJS.ProcessEnv): Promise<number | undefined> {
  const nodeOptions = { cwd: root, env: { INIT_CWD: root, ...env } }
  return (await x(process.execPath, ['--import', RECORDER, KIT_BIN, ...args], { nodeOptions })).exitCode
}

/** Runs a command to its end, and yields a copy of the workspace as a kill at each of its steps would have left it. */
export async function* killedAtEachStep(root: string, args: string[]): AsyncGenerator<string> {
  using steps = tempFolder()
  const exitCode = await runRecorded(root, args, { STEPS_FOLDER: steps.path })
  if (exitCode !== 0) throw new Error(`${args.join(' ')} failed.`)
  vi.spyOn(console, 'log').mockImplementation(() => {})
  vi.spyOn(console, 'error').mockImplementation(() => {})
  try {
    for (const step of readdirSync(steps.path)) {
      const copy = join(steps.path, step)
      symlinkSync(join(KIT_ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction')
      vi.spyOn(process, 'cwd').mockReturnValue(copy)
      yield copy
    }
  } finally {
    vi.restoreAllMocks()
  }
}
