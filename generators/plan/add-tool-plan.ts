// Adds a tool to a package. The package of one tool becomes a toolset, with its row id and version as they were.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { newChangeset } from '../changesets.ts'
import { loadKind } from '../kind.ts'
import { HANDLER_PATH, PACKAGE_KEYS, isToolKind, pathInToolset } from '../kinds/toolset/member.ts'
import { KitError } from '../kit-error.ts'
import { folderNameOf } from '../names.ts'
import { type Package, readPackages } from '../package.ts'
import { asToolset, withTool } from '../spec/add-tool.ts'
import { specTextOf, withTheirBundles } from './bundles.ts'
import { mirrorOf } from './mirror.ts'
import { writeChange } from './owned-files.ts'
import { planPackage } from './package-plan.ts'
import { type Change, type Plan, mergePlans } from './plan.ts'

/** Throws, with the remedy, unless the package is one that a tool can be added to. */
export async function checkTakesTools({ spec, folder, workspace }: Package): Promise<void> {
  if (spec.kind === 'toolset' || isToolKind(await loadKind(spec.kind, workspace))) return
  throw new KitError(
    `packages/${folder} is of the kind ${spec.kind}, which cannot become a toolset. Leave out --in to give the tool a package of its own.`,
  )
}

export async function planAddedTool(pkg: Package, name: string, tool: object): Promise<Plan> {
  const { workspace, folder } = pkg
  const specPath = `packages/${folder}/tool.yml`
  const written = specTextOf(workspace, folder)
  const { text, moves } = pkg.spec.kind === 'toolset' ? { text: written, moves: [] } : converted(pkg, written)
  const specText = withTool(text, name, tool)

  // What is emitted, for the bundles that hold the package too, is worked out on a stand-in that has the change.
  using mirror = mirrorOf(workspace.root, [`packages/${folder}`])
  const standIn = { ...workspace, root: mirror.path }
  writeFileSync(join(mirror.path, specPath), specText)
  for (const change of moves) {
    const path = join(mirror.path, change.path)
    mkdirSync(dirname(path), { recursive: true })
    if ('content' in change) writeFileSync(path, change.content)
    else rmSync(path)
  }
  const packages = await readPackages(standIn, withTheirBundles(standIn, [folder]))
  const changeset = newChangeset(
    workspace.root,
    `${folder}-add-${folderNameOf(name)}`,
    { [pkg.name]: 'minor' },
    `Add the tool ${name}.`,
  )
  const changes = [...writeChange(workspace.root, specPath, specText), ...moves, changeset]
  return mergePlans([{ changes, keptEdits: [] }, ...packages.map((other) => planPackage(other))])
}

/** A handler stays where it is, because other files may import it. Any other file of the author's moves to its place in a toolset. */
function converted({ spec, files, folder, dir }: Package, written: string): { text: string; moves: Change[] } {
  const own = files
    .filter(({ path, isStarter }) => isStarter && !/^(client|src\/commands)\//.test(path))
    .map(({ path }) => path)
  const text = asToolset(written, spec.name, PACKAGE_KEYS, own.includes(HANDLER_PATH) ? { handler: HANDLER_PATH } : {})
  const moves = own
    .filter((path) => path !== HANDLER_PATH && existsSync(join(dir, path)))
    .flatMap((path): Change[] => [
      {
        action: 'create',
        path: `packages/${folder}/${pathInToolset(spec.name, path)}`,
        content: readFileSync(join(dir, path)),
      },
      { action: 'remove', path: `packages/${folder}/${path}` },
    ])
  return { text, moves }
}
