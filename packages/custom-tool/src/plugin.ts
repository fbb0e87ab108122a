import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type Context, registerTools, serveAssets, serveUsersChannel } from '@dsh-kit/runtime/host'
import { Store, resolveDshHome } from '@dsh-kit/runtime/store'
import { Catalog } from './catalog.ts'
import { createTool } from './create-tool.ts'
import { follow } from './follow.ts'
import { listTool } from './list-tool.ts'
import { pageEndpoints } from './page/endpoints.ts'
import { removeTool } from './remove-tool.ts'
import type { PluginConfig } from './types.ts'

export async function apply(ctx: Context, config: PluginConfig): Promise<void> {
  const home = resolveDshHome(config.dshHome)
  // The original kept its global tools in the host's settings, which its `dshHome` did not move.
  const settingsFile = [home, resolveDshHome()].map((folder) => join(folder, 'settings.yaml')).find(existsSync)
  const catalog = new Catalog(ctx, await Store.open(home, settingsFile), config)

  registerTools(ctx, config, [createTool(catalog), removeTool(catalog), listTool(catalog)])
  follow(ctx, catalog)
  const remedy = 'Use custom_tool_create, custom_tool_remove and custom_tools_list, or ask the user.'
  serveUsersChannel(ctx, 'custom-tool', pageEndpoints(ctx, catalog), remedy)
  serveAssets(ctx, 'dsh-custom-tool', import.meta.dirname)
}
