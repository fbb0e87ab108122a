export { type Channel, openChannel } from './channel.ts'
export type { ClientContext } from './context.ts'
export { type SettingsSection, addSettingsSection } from './settings-section.ts'
export { DARK_THEME_ATTRIBUTE } from './theme.ts'
