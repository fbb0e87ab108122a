import { hash, randomUUID } from 'node:crypto'
import { type Context, knownWorkspaces } from '@dsh-kit/runtime/host'
import type { Catalog } from '../catalog.ts'

/** How long an edit by hand, to a tool of a workspace that no agent is in, may take to show. */
const SWEEP_MS = 5000

/** Tells whether the page's list has changed, by looking at each location's folder and not at each tool. */
export class ListingStamp {
  readonly #ctx: Context
  readonly #catalog: Catalog
  /** The catalog's counter starts again with each process. */
  readonly #run = randomUUID()
  #folders = ''
  #goneFolders = ''
  #sweptAt = -Infinity

  constructor(ctx: Context, catalog: Catalog) {
    this.#ctx = ctx
    this.#catalog = catalog
  }

  /** `isThorough` looks at each tool in any case. */
  take(isThorough: boolean): string {
    const catalog = this.#catalog
    const inSidebar = knownWorkspaces(this.#ctx).map((path) => catalog.store.shelf(path).workspace)
    const folders = [catalog.store.global, ...catalog.store.workspaceShelves()].map((shelf) => shelf.stamp()).join()
    if (isThorough || folders !== this.#folders || performance.now() - this.#sweptAt > SWEEP_MS) {
      catalog.refresh()
      catalog.all()
      this.#folders = folders
      this.#goneFolders = catalog
        .workspaces()
        .filter((path) => catalog.isFolderGone(path))
        .join()
      this.#sweptAt = performance.now()
    }
    return hash('sha1', [this.#run, catalog.generation, folders, this.#goneFolders, inSidebar].join())
  }
}
