import type { ClientContext } from './context.ts'
import { fillSlot } from './slots.ts'

export interface SettingsSection {
  readonly id: string
  /** Its entry in the navigation: text or a React element. */
  readonly label: () => unknown
  /** A React component. */
  readonly component: () => unknown
}

/** Adds a section after the host's own. It never throws. */
export function addSettingsSection(ctx: ClientContext, { id, label, component }: SettingsSection): void {
  fillSlot(ctx, { name: 'settings.section', id, order: 50, label }, component, `The settings section ${id}`)
}
