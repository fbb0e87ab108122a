import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { KitError } from '../kit-error.ts'
import type { Package } from '../package.ts'

const HOST_BUNDLES = ['dsh-base', 'dsh-headless', 'dsh-web-app']

let hostRowIds: Set<string> | undefined

export function isHostRow(id: string): boolean {
  hostRowIds ??= new Set(HOST_BUNDLES.flatMap(rowIdsOf))
  return hostRowIds.has(id)
}

/** Two rows with one id stop dsh from booting. */
export function checkRowId(pkg: Package): void {
  if (!isHostRow(pkg.rowId)) return
  if (pkg.spec.inheritedRowId) throw pkg.errorAt(['inheritedRowId'], "is the id of one of dsh's own rows. Remove it.")
  throw new KitError(
    `packages/${pkg.folder}: its row id, ${pkg.rowId}, is one of dsh's own. Change the name or the scope.`,
  )
}

/** The bundles are dependencies of dsh, so they are looked up from there. */
function rowIdsOf(bundle: string): string[] {
  const fromDsh = createRequire(createRequire(import.meta.url).resolve('@deepseek-ai/dsh/package.json'))
  const folder = dirname(fromDsh.resolve(`@deepseek-ai/${bundle}/package.json`))
  return readFileSync(join(folder, 'cordis.patch.yml'), 'utf8').match(/(?<=- id: )\S+/g) ?? []
}

export function checkRowIdsDiffer(packages: readonly Package[]): void {
  for (const [rowId, [first, second]] of Map.groupBy(packages, (pkg) => pkg.rowId)) {
    if (!first || !second) continue
    const [inheritor, other] = second.spec.inheritedRowId ? [second, first] : [first, second]
    throw inheritor.errorAt(
      ['inheritedRowId'],
      `is ${rowId}, which packages/${other.folder} has too. Remove it from one of them.`,
    )
  }
}

export function checkNamesDiffer(packages: readonly Package[]): void {
  for (const [name, [first, second]] of Map.groupBy(packages, (pkg) => pkg.name)) {
    if (!first || !second) continue
    const [chooser, other] = second.spec.package ? [second, first] : [first, second]
    throw chooser.errorAt(['package'], `is ${name}, which is the name of packages/${other.folder} too. Choose another.`)
  }
}
