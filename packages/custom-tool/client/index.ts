import { type ClientContext, addSettingsSection } from '@dsh-kit/runtime/host/client'
import { connect } from './host.ts'
import { Section, navigationLabel } from './section.tsx'
import './list.css'
import './editor.css'
import './controls.css'

export const inject = ['slots', 'locale', 'connection']

export function apply(ctx: ClientContext): void {
  connect(ctx)
  addSettingsSection(ctx, { id: 'custom-tool', label: navigationLabel, component: Section })
}
