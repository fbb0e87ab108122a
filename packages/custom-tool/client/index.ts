import { type ClientContext, addSettingsSection } from '@dsh-kit/runtime/host/client'
import { layOutApprovals } from './approval-layout.ts'
import { connect } from './host.ts'
import { Section, navigationLabel } from './section.tsx'
import './list.css'
import './editor.css'
import './controls.css'
import './diff.css'
import './approval.css'

export const inject = ['slots', 'locale', 'connection']

export function apply(ctx: ClientContext): void {
  connect(ctx)
  layOutApprovals()
  addSettingsSection(ctx, { id: 'custom-tool', label: navigationLabel, component: Section })
}
