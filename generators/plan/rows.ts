// Checks the spec's `rows`. A faulty row stops dsh from booting, for everyone who installs the package.
import { isRecord } from '../../runtime/core/schema.ts'
import { isHostPackage } from '../../runtime/host/versions.ts'
import type { Package } from '../package.ts'
import type { Manifest } from './manifest.ts'
import { isHostRow } from './row-id.ts'

export function checkRows(pkg: Package, { dependencies = {} }: Manifest): void {
  const inserted = new Set([pkg.rowId])
  pkg.spec.rows.forEach(({ insert, id, name }, index) => {
    const refuse = (path: PropertyKey[], problem: string): never => {
      throw pkg.errorAt(['rows', index, ...path], problem)
    }
    if (insert === undefined) {
      if (typeof id !== 'string')
        refuse([], 'needs an `id`, to change that row, or an `insert` with a list of new rows.')
      else if (name !== undefined && !isHostRow(id) && !inserted.has(id))
        refuse([], 'changes a row that dsh does not have. To add one, put it in a list under `insert`.')
      return
    }
    if (!Array.isArray(insert)) return refuse(['insert'], 'must be a list of rows, each with an id and a name.')
    insert.forEach((row: unknown, position) => {
      const at = ['insert', position]
      if (!isRecord(row) || typeof row.id !== 'string' || typeof row.name !== 'string')
        return refuse(at, 'needs an `id`, and the `name` of the package to load.')
      if (isHostRow(row.id) || inserted.has(row.id))
        refuse(
          [...at, 'id'],
          'is taken, and two rows with one id stop dsh from booting. Choose another, or change that row with no `insert`.',
        )
      inserted.add(row.id)
      const owner = /^(@[^/]+\/)?[^/]+/.exec(row.name)?.[0] ?? ''
      if (owner === pkg.name)
        refuse(
          [...at, 'name'],
          'is this package, whose row the kit writes. Load a part of it from src/setup.ts, with host.ctx.plugin.',
        )
      if (!isHostPackage(owner) && !owner.startsWith('cordis:') && !Object.hasOwn(dependencies, owner))
        refuse([...at, 'name'], `would not be installed. Add ${owner} to the dependencies in package.json.`)
    })
  })
}
