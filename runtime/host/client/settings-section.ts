import type { ClientContext } from './context.ts'

export interface SettingsSection {
  readonly id: string
  /** Its entry in the navigation: text or a React element. */
  readonly label: () => unknown
  /** A React component. */
  readonly component: () => unknown
}

/** Adds a section after the host's own. It never throws, because an error in a client's `apply` replaces the app. */
export function addSettingsSection(ctx: ClientContext, { id, label, component }: SettingsSection): void {
  const name = 'settings.section'
  const contained = (work: () => unknown): unknown => {
    try {
      return work()
    } catch (error) {
      console.error(`The settings section ${id} was left out.`, error)
      return () => {}
    }
  }
  const register = (): unknown => ctx.slots.register({ name, id, order: 50, label }, component)
  contained(() => ctx.slots.inject(name, () => contained(register)))
}
