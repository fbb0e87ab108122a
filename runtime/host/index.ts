export type { Context } from '@deepseek-ai/cordis'
export * from '../core/index.ts'
export { serveAssets } from './assets.ts'
export { confine, permissionOf, requireApproval } from './authors.ts'
export { BUILTIN_TOOLS, RESERVED_TOOLS } from './builtin-tools.ts'
export { loadBundle } from './bundle.ts'
export { type HostCall, type ToolCall, isRemote } from './call.ts'
export { type Endpoints, serveChannel } from './channel.ts'
export { configSchema, currentConfig } from './config.ts'
export { readCredential, writeCredential } from './credentials.ts'
export { serveUsersChannel } from './channel-gate.ts'
export { registerGate } from './gate.ts'
export { LiveTools } from './live-tools.ts'
export { confinerOf, requireLocal } from './permission.ts'
export { packageProvides, registerTool } from './registration.ts'
export { registerTools } from './tools.ts'
export { knownWorkspaces } from './workspaces.ts'
export type { AgentHost, Host } from './loaded-plugin.ts'
export {
  type PluginDefinition,
  type SetupModule,
  type StateOf,
  type WithServices,
  servicesOf,
  startPlugin,
} from './plugin.ts'
export { addPrompt } from './prompt.ts'
export { addSkills } from './skills.ts'
export { addCommands } from './slash-commands.ts'
export { startWithSettingsPage } from './settings/page.ts'
