import { spawn } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { writeFiles } from '../../runtime/harness/folder.ts'
import { KIT_BIN } from '../scratch-workspace.ts'

export interface DevProcess extends AsyncDisposable {
  /** Waits until `dev` has printed this since the last save, and returns all that it has printed since then. */
  until(text: string): Promise<string>
  save(path: string, content: string): void
}

/** A running `dsh-kit dev`, for tests and benchmarks. */
export function startDev(root: string, ...args: string[]): DevProcess {
  const child = spawn(process.execPath, [KIT_BIN, 'dev', ...args], {
    cwd: root,
    env: { ...process.env, INIT_CWD: root },
  })
  const closed = once(child, 'close')
  const printing = new EventEmitter()
  let output = ''
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => printing.emit('more', (output += chunk)))
  return {
    async until(text) {
      const signal = AbortSignal.timeout(45_000)
      while (!output.includes(text)) {
        await once(printing, 'more', { signal }).catch(() => {
          throw new Error(`dev did not print ${JSON.stringify(text)}, but:\n${output}`)
        })
      }
      return output
    },
    save(path, content) {
      output = ''
      writeFiles(root, { [path]: content })
    },
    async [Symbol.asyncDispose]() {
      child.kill()
      await closed
    },
  }
}
