import { DARK_THEME_ATTRIBUTE } from '@dsh-kit/runtime/host/client'
import { editor } from 'monaco-editor/editor/editor.api.js'
import 'monaco-editor/features/register.all.js'
import { setUpLanguages } from './languages.ts'

const WORKERS: Readonly<Record<string, string>> = { javascript: 'typescript', json: 'json' }

export async function setUp(startWorker: (name: string) => Worker): Promise<void> {
  self.MonacoEnvironment = { getWorker: (_id, label) => startWorker(WORKERS[label] ?? 'editor') }
  setUpLanguages()

  // The box around the editor gives it the host's background.
  const colors = { 'editor.background': '#00000000', 'editorGutter.background': '#00000000', focusBorder: '#00000000' }
  editor.defineTheme('dsh-light', { base: 'vs', inherit: true, rules: [], colors })
  editor.defineTheme('dsh-dark', { base: 'vs-dark', inherit: true, rules: [], colors })
  const followTheme = (): void =>
    editor.setTheme(document.body.hasAttribute(DARK_THEME_ATTRIBUTE) ? 'dsh-dark' : 'dsh-light')
  new MutationObserver(followTheme).observe(document.body, { attributeFilter: [DARK_THEME_ATTRIBUTE] })
  followTheme()

  // A language's colouring loads with its first model.
  for (const language of ['javascript', 'json']) {
    editor.createModel('', language).dispose()
    await editor.colorize('', language, {})
  }
}
