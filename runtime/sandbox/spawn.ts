import { type ChildProcess, spawn } from 'node:child_process'
import { dirname, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { nodeChildEnvironment } from '../core/node-child.ts'
import { wasmPages } from './budgets.ts'

/** All that the child learns of the user's environment: what `Intl` and `Date` need to answer as they do in dsh. */
const LOCALE_VARIABLES = ['TZ', 'LANG', 'LANGUAGE', 'LC_ALL', 'LC_MESSAGES']

/** Starts a process that can read its own code and nothing else, and cannot write, spawn or evaluate strings. */
export function spawnChild(memoryLimitMb: number): ChildProcess {
  const entry = fileURLToPath(new URL('./child/sandbox-child.ts', import.meta.url))
  const engine = fileURLToPath(import.meta.resolve('quickjs-wasi/quickjs.wasm'))
  let codeDir = dirname(entry)
  while (!engine.startsWith(codeDir + sep) && codeDir !== dirname(codeDir)) codeDir = dirname(codeDir)
  const flags = [
    '--permission',
    `--allow-fs-read=${codeDir}`,
    '--disallow-code-generation-from-strings',
    '--no-warnings',
    // The engine's own stack must run out first: only that overflow can be caught by a body.
    '--stack-size=7000',
    `--wasm-max-mem-pages=${wasmPages(memoryLimitMb)}`,
    // Left alone, V8 lets dropped engines pile up to twice the memory, and is no faster for it.
    '--max-semi-space-size=4',
    // From a smaller start, it would do a full collection every few calls.
    '--initial-old-space-size=64',
    `--max-old-space-size=${2 * memoryLimitMb + 64}`,
  ]
  return spawn(process.execPath, [...flags, entry, String(memoryLimitMb)], {
    cwd: dirname(process.execPath),
    env: nodeChildEnvironment(Object.fromEntries(LOCALE_VARIABLES.map((name) => [name, process.env[name]]))),
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    serialization: 'advanced',
    windowsHide: true,
  })
}
