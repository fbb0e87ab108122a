// The browser's half of a generated settings page. It asks the plugin for the fields only when it is opened.
import { type ReactNode, createElement, useSyncExternalStore } from 'react'
import { settingsChannel } from '../../settings/protocol.ts'
import { openChannel } from '../channel.ts'
import type { ClientContext } from '../context.ts'
import { addSettingsSection } from '../settings-section.ts'
import { Form } from './form.ts'
import type { Language } from './words.ts'

export function addSettingsPage(ctx: ClientContext, rowId: string, titles: Record<Language, string>): void {
  const currentLanguage = (): Language => (ctx.locale.getSnapshot().active.startsWith('zh') ? 'zh' : 'en')
  const onLanguageChange = (listener: () => void): (() => void) => ctx.locale.subscribe(listener)
  const channel = openChannel(ctx, settingsChannel(rowId))
  const kept = { drafts: {} }

  function Page(): ReactNode {
    const language = useSyncExternalStore(onLanguageChange, currentLanguage)
    return createElement(Form, { title: titles[language], language, channel, kept })
  }
  addSettingsSection(ctx, { id: settingsChannel(rowId), label: () => titles[currentLanguage()], component: Page })
}
