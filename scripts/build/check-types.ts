import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { x } from 'tinyexec'
import { KitError } from '../../generators/kit-error.ts'
import type { Package } from '../../generators/package.ts'
import { binOf } from '../../generators/programs.ts'
import type { Workspace } from '../../generators/workspace.ts'

/** The bundler ignores types, and they are what holds a handler to its spec. One compiler run covers all the packages. */
export async function checkTypes({ root }: Workspace, packages: readonly Package[]): Promise<void> {
  const project = join(root, `node_modules/.cache/dsh-kit/tsconfig.${crypto.randomUUID()}.json`)
  const files = packages.map((pkg) => join(pkg.dir, 'src/index.ts'))
  mkdirSync(dirname(project), { recursive: true })
  writeFileSync(project, JSON.stringify({ extends: join(root, 'tsconfig.json'), include: [], files }))
  try {
    const tsc = [binOf(root, 'typescript', 'tsc'), '-p', project, '--pretty', 'false']
    const { exitCode, stdout, stderr } = await x(process.execPath, tsc, { nodeOptions: { cwd: root } })
    if (exitCode !== 0)
      throw new KitError(
        `${stdout}${stderr}\nThe build stopped at these type errors. A handler must take and return what its tool.yml declares.`,
      )
  } finally {
    rmSync(project)
  }
}
