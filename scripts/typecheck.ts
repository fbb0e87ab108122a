import { globSync } from 'node:fs'
import { join } from 'node:path'
import { parseFlags } from '../generators/flags.ts'
import { binOf, runVisibly } from '../generators/programs.ts'
import { findWorkspace } from '../generators/workspace.ts'

/** Code that runs elsewhere than Node, in a browser or the sandbox, has its own tsconfig.json beside it. */
const PROJECTS = ['tsconfig.json', 'packages/*/{,src/}*/tsconfig.json', 'runtime/*/*/tsconfig.json']

export async function main(args: string[]): Promise<void> {
  parseFlags(args, 'pnpm typecheck', {}, 0)
  const { root } = findWorkspace()
  for (const project of globSync(PROJECTS, { cwd: root, exclude: ['**/node_modules'] })) {
    if ((await runVisibly(binOf(root, 'typescript', 'tsc'), ['-p', join(root, project)], root)) !== 0)
      process.exitCode = 1
  }
}
