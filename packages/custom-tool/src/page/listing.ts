import { hash } from 'node:crypto'
import { type Context, knownWorkspaces, shellWord } from '@dsh-kit/runtime/host'
import { type StoredEntry, resolveDshHome } from '@dsh-kit/runtime/store'
import { type Catalog, versionOf } from '../catalog.ts'
import type { ListedTool, Listing } from '../protocol.ts'

/** Those in the sidebar, and any other that has tools, such as the folder of a headless run. */
export function workspacesOf(ctx: Context, catalog: Catalog): string[] {
  const inSidebar = knownWorkspaces(ctx).flatMap((path) => catalog.store.shelf(path).workspace ?? [])
  const withTools = catalog.workspaces().filter((path) => catalog.entries(path).length > 0)
  return [...new Set([...inSidebar, ...withTools])]
}

export function listingOf(ctx: Context, catalog: Catalog): Listing {
  const workspaces = workspacesOf(ctx, catalog)
  const places = [undefined, ...catalog.workspaces()].map((workspace) => ({
    workspace,
    entries: catalog.entries(workspace),
    previous: catalog.store
      .shelf(workspace)
      .previous()
      .map(({ name }) => name),
  }))
  const tools = places
    .flatMap(({ entries, previous }) => entries.map((entry) => listed(catalog, entry, previous.includes(entry.name))))
    .toSorted((one, other) => (one.name < other.name ? -1 : Number(one.name > other.name)))
  const deleted = places.flatMap(({ workspace, previous }) =>
    previous.filter((name) => !catalog.find(name, workspace)).map((name) => ({ name, workspace })),
  )
  return { stamp: hash('sha1', JSON.stringify([tools, deleted, workspaces])), tools, deleted, workspaces }
}

export function listed(catalog: Catalog, entry: StoredEntry, hasPrevious: boolean = false): ListedTool {
  const { name, workspace, tool } = entry
  const { description, parameters, code, scope, enabled, source } = tool
  const isStored = catalog.store.shelf(workspace).owns(entry)
  return {
    name,
    workspace,
    description,
    parameters,
    code,
    scope,
    enabled,
    source,
    hasPrevious,
    version: versionOf(tool),
    problem: catalog.problemOf(entry),
    origin: isStored ? 'store' : catalog.isConfigured(entry) ? 'config' : 'unreadable',
    ejectCommand: ejectCommand(entry, catalog.store.home),
  }
}

function ejectCommand({ name, workspace }: StoredEntry, home: string): string {
  const flags = [
    ...(workspace === undefined ? [] : ['--workspace', workspace]),
    // The user's other terminal may not have this process's DSH_HOME.
    ...(home === resolveDshHome('~/.dsh') ? [] : ['--dsh-home', home]),
  ]
  return ['pnpm', 'generate', 'eject', name, ...flags].map(shellWord).join(' ')
}
