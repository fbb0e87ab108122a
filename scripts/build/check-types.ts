import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { x } from 'tinyexec'
import { KitError } from '../../generators/kit-error.ts'
import type { Package } from '../../generators/package.ts'
import { binOf } from '../../generators/programs.ts'
import type { Workspace } from '../../generators/workspace.ts'

interface TypeProblem {
  /** From the workspace's root, with forward slashes. A problem of the whole project has none. */
  readonly file: string | undefined
  readonly text: string
}

/** The bundler ignores types, and they are what holds a handler to its spec. One compiler run covers all the packages. */
export async function checkTypes({ root }: Workspace, packages: readonly Package[]): Promise<void> {
  const project = join(root, `node_modules/.cache/dsh-kit/tsconfig.${crypto.randomUUID()}.json`)
  const files = packages.map((pkg) => join(pkg.dir, 'src/index.ts'))
  mkdirSync(dirname(project), { recursive: true })
  writeFileSync(project, JSON.stringify({ extends: join(root, 'tsconfig.json'), include: [], files }))
  const problems = await typeProblems(root, project).finally(() => rmSync(project))
  if (problems.length === 0) return

  const isInPackage = problems.some(({ file }) => file !== undefined && /^packages\/[^/]+\/src\//.test(file))
  const remedy = isInPackage
    ? 'A handler must take and return what its tool.yml declares.'
    : "None is in a package's own source. Fix the file that each names, or else tsconfig.json."
  throw new KitError(
    `${problems.map(({ text }) => text).join('\n')}\n\nThe build stopped at these type errors. ${remedy}`,
  )
}

/**
 * The type errors that the workspace's owner can fix. The runtime is installed as source, so the compiler also holds it
 * to their settings, which may be stricter than ours. Like `skipLibCheck`, this leaves out what it says of installed code.
 */
export async function typeProblems(root: string, project: string): Promise<TypeProblem[]> {
  const tsc = [binOf(root, 'typescript', 'tsc'), '-p', project, '--pretty', 'false']
  const { exitCode, stdout, stderr } = await x(process.execPath, tsc, { nodeOptions: { cwd: root } })
  if (exitCode === 0) return []
  // A message goes on in indented lines.
  const messages = `${stdout}${stderr}`.trim().split(/\r?\n(?=\S)/)
  return messages
    .map((text) => ({ file: /^(.+?)\(\d+,\d+\): error /.exec(text)?.[1], text }))
    .filter(({ file }) => file === undefined || !/(^|\/)node_modules\/.*\.[cm]?tsx?$/.test(file))
}
