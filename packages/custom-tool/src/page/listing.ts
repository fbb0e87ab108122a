import { type Context, knownWorkspaces, shellWord } from '@dsh-kit/runtime/host'
import { type StoredEntry, resolveDshHome } from '@dsh-kit/runtime/store'
import type { Catalog } from '../catalog.ts'
import type { ListedDeleted, ListedTool, Listing } from '../protocol.ts'
import { refOf } from './refs.ts'

/** Those in the sidebar, and any other that has tools, such as the folder of a headless run. */
export function workspacesOf(ctx: Context, catalog: Catalog): string[] {
  const inSidebar = knownWorkspaces(ctx).flatMap((path) => catalog.store.shelf(path).workspace ?? [])
  const withTools = catalog.workspaces().filter((path) => catalog.entries(path).length > 0)
  return [...new Set([...inSidebar, ...withTools])]
}

export function listingOf(ctx: Context, catalog: Catalog, stamp: string): Listing {
  const detached = catalog.detachedWorkspaces()
  // A folder that is gone is no place to put a tool.
  const workspaces = workspacesOf(ctx, catalog).filter((path) => !catalog.isFolderGone(path))
  const tools = catalog
    .all()
    .map((entry) => listed(catalog, entry))
    .toSorted((one, other) => (one.name < other.name ? -1 : Number(one.name > other.name)))
  const deleted = [undefined, ...catalog.workspaces()]
    .flatMap((workspace) => deletedIn(catalog, workspace))
    .toSorted((one, other) => Date.parse(other.deletedAt) - Date.parse(one.deletedAt))
  return { stamp, tools, deleted, workspaces, detached }
}

export function listed(catalog: Catalog, entry: StoredEntry): ListedTool {
  const isStored = catalog.store.shelf(entry.workspace).owns(entry)
  return {
    ...entry.tool,
    ...refOf(entry),
    problem: catalog.problemOf(entry),
    origin: isStored ? 'store' : catalog.configured.includes(entry) ? 'config' : 'unreadable',
    hides: catalog.hiddenBy(entry),
    ejectCommand: ejectCommand(entry, catalog.store.home),
  }
}

function deletedIn(catalog: Catalog, workspace: string | undefined): ListedDeleted[] {
  return catalog.store
    .shelf(workspace)
    .deleted()
    .map(({ key, name, deletedAt, tool }) => ({ key, workspace, name, deletedAt, description: tool.description }))
}

function ejectCommand({ name, workspace }: StoredEntry, home: string): string {
  const flags = [
    ...(workspace === undefined ? [] : ['--workspace', workspace]),
    // The user's other terminal may not have this process's DSH_HOME.
    ...(home === resolveDshHome('~/.dsh') ? [] : ['--dsh-home', home]),
  ]
  return ['pnpm', 'generate', 'eject', name, ...flags].map(shellWord).join(' ')
}
