import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { x } from 'tinyexec'
import { KIT_ROOT, jsonText } from '../generators/files.ts'
import { type Workspace, findWorkspace } from '../generators/workspace.ts'
import { type FileMap, tempFolder } from '../runtime/harness/folder.ts'

export const KIT_BIN: string = join(KIT_ROOT, 'bin/dsh-kit.js')

export interface ScratchWorkspace extends Workspace, Disposable {
  /** Runs `dsh-kit <args>` here, without a terminal. The output has no colours, though vitest adds them in CI. */
  kit(...args: string[]): Promise<{ exitCode: number | undefined; stdout: string; stderr: string }>
}

/** A throw-away workspace that borrows this one's dependencies, so generate in it with `--no-install`. */
export function scratchWorkspace(files: FileMap = {}): ScratchWorkspace {
  const folder = tempFolder({
    'package.json': jsonText({ private: true, type: 'module', license: 'MIT', dshKit: { scope: '@scratch' } }),
    'tsconfig.json': jsonText({ extends: join(KIT_ROOT, 'tsconfig.base.json'), include: ['packages/*/src/*.ts'] }),
    ...files,
  })
  const root = folder.path
  symlinkSync(join(findWorkspace().root, 'node_modules'), join(root, 'node_modules'), 'junction')
  return {
    ...findWorkspace(root),
    async kit(...args) {
      const nodeOptions = { cwd: root, env: { INIT_CWD: root } }
      const { exitCode, stdout, stderr } = await x(process.execPath, [KIT_BIN, ...args], { nodeOptions })
      return { exitCode, stdout: stripVTControlCharacters(stdout), stderr: stripVTControlCharacters(stderr) }
    },
    [Symbol.dispose]: folder[Symbol.dispose],
  }
}
