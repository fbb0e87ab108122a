// The second wall, which is the child's own flags, and the third, which is dsh's sandbox around it.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { nodeChildEnvironment } from '../core/node-child.ts'
import { isWithin } from '../core/paths.ts'
import type { Confine, Permission } from '../core/permission.ts'
import { startableArgv } from '../core/program.ts'
import { heapMb, semiSpaceMb } from './budgets.ts'
import { libraryFiles } from './libraries.ts'

/** All that the child learns of the user's environment: what `Intl` and `Date` need to answer as they do in dsh. */
const LOCALE_VARIABLES = ['TZ', 'LANG', 'LANGUAGE', 'LC_ALL', 'LC_MESSAGES']
/** How a host says that it has no sandbox for this machine. */
const NO_SANDBOX = new Set(['SANDBOX_UNAVAILABLE', 'SANDBOX_UNSUPPORTED_POLICY', 'REMOTE_WORKSPACE'])

/** How to start one sandbox process. */
export interface Launch {
  readonly argv: readonly string[]
  readonly memoryLimitMb: number
  readonly isConfined: boolean
}

let code: { readonly entry: string; readonly folder: string } | undefined

/** Puts the child in dsh's read-only sandbox, whatever the session's own mode, if the host has one. */
export async function planLaunch(memoryLimitMb: number, confine: Confine | undefined): Promise<Launch> {
  const argv = childArgv(memoryLimitMb)
  const readOnly: Permission = { mode: 'read-only', workspaceRoot: dirname(process.execPath) }
  const confined = await confine?.(argv, readOnly).catch((error: { code?: string }) => {
    if (!NO_SANDBOX.has(error.code ?? '')) throw error
  })
  return { argv: confined ?? argv, memoryLimitMb, isConfined: confined !== undefined }
}

export function spawnChild({ argv, isConfined }: Launch): ChildProcessWithoutNullStreams {
  // The child's environment has no PATH in which to find a launcher.
  const [program = '', ...args] = isConfined ? startableArgv(argv) : argv
  return spawn(program, args, {
    cwd: dirname(process.execPath),
    env: nodeChildEnvironment(Object.fromEntries(LOCALE_VARIABLES.map((name) => [name, process.env[name]]))),
    windowsHide: true,
  })
}

/** A process that can read its own code and nothing else, and cannot write, spawn or evaluate strings. */
function childArgv(memoryLimitMb: number): string[] {
  code ??= findCode()
  const flags = [
    '--permission',
    `--allow-fs-read=${code.folder}`,
    // For the thread that watches its memory.
    '--allow-worker',
    '--disallow-code-generation-from-strings',
    // Only with this does Node let the child answer a body's import() itself.
    '--experimental-vm-modules',
    '--no-warnings',
    `--min-semi-space-size=${semiSpaceMb(memoryLimitMb)}`,
    `--max-semi-space-size=${semiSpaceMb(memoryLimitMb)}`,
    // From a smaller start, V8 would mark the whole heap again and again while a body builds up its data.
    `--initial-old-space-size=${Math.floor(heapMb(memoryLimitMb) / 2)}`,
    `--max-old-space-size=${heapMb(memoryLimitMb)}`,
  ]
  return [process.execPath, ...flags, code.entry, String(memoryLimitMb)]
}

function findCode(): { entry: string; folder: string } {
  const entry = fileURLToPath(new URL('./child/sandbox-child.ts', import.meta.url))
  let folder = dirname(entry)
  for (const library of Object.values(libraryFiles())) {
    while (!isWithin(folder, fileURLToPath(library)) && folder !== dirname(folder)) folder = dirname(folder)
  }
  return { entry, folder }
}
