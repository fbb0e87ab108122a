import type { Context } from '@deepseek-ai/cordis'

interface WorkspaceRegistry {
  list(): readonly { readonly path: string }[]
}

/** The folders in the sidebar of dsh web. Other profiles have none. */
export function knownWorkspaces(ctx: Context): string[] {
  const registry = ctx.get('workspaceRegistry') as WorkspaceRegistry | undefined
  return registry?.list().map(({ path }) => path) ?? []
}
