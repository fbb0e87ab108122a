import { globSync } from 'node:fs'
import { join } from 'node:path'
import { parseFlags } from '../generators/flags.ts'
import { findWorkspace } from '../generators/workspace.ts'
import { typeProblems } from './build/check-types.ts'

/** Code that runs elsewhere than Node, in a browser or the sandbox, has its own tsconfig.json beside it. */
const PROJECTS = ['tsconfig.json', 'packages/*/{,src/}*/tsconfig.json', 'runtime/*/*/tsconfig.json']

export async function main(args: string[]): Promise<void> {
  parseFlags(args, 'pnpm typecheck', {}, 0)
  const { root } = findWorkspace()
  for (const project of globSync(PROJECTS, { cwd: root, exclude: ['**/node_modules'] })) {
    for (const { text } of await typeProblems(root, join(root, project))) {
      console.log(text)
      process.exitCode = 1
    }
  }
}
