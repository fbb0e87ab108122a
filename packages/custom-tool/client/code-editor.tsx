import { type ReactElement, useEffect, useRef, useState } from 'react'
import { loadMonaco } from './load-monaco.ts'
import type { Editor, EditorKind, Mark } from './monaco/editor.ts'
import { t } from './text/index.ts'

export type { Mark }

interface CodeEditorProps {
  readonly kind: EditorKind
  readonly value: string
  /** What the text is checked against: declarations for the code, the parameters for the sample. */
  readonly types?: string
  readonly mark?: Mark
  readonly onChange: (value: string) => void
}

export function CodeEditor(props: CodeEditorProps): ReactElement {
  const { kind, value, types, mark, onChange } = props
  const label = t(kind)
  const host = useRef<HTMLDivElement>(null)
  const latest = useRef(props)
  const [editor, setEditor] = useState<Editor | 'loading' | 'failed'>('loading')
  const ready = typeof editor === 'object' ? editor : undefined
  useEffect(() => void (latest.current = props))

  useEffect(() => {
    let created: Editor | undefined
    loadMonaco()
      .then(({ createEditor }) => {
        if (!host.current) return
        created = createEditor(host.current, kind, latest.current.value, (text) => latest.current.onChange(text))
        setEditor(created)
      })
      .catch(() => setEditor('failed'))
    return () => created?.dispose()
  }, [kind])
  // Only the sample is ever changed from outside. Echoing the others could undo keys typed since the last render.
  useEffect(() => void (kind === 'sample' && ready?.setValue(value)), [ready, kind, value])
  useEffect(() => void (types !== undefined && ready?.setTypes(types)), [ready, types])
  useEffect(() => ready?.setMark(mark), [ready, mark])
  useEffect(() => ready?.setLabel(label), [ready, label])

  if (editor === 'failed') {
    return (
      <>
        <textarea
          className="ct-input ct-mono"
          aria-label={label}
          rows={kind === 'sample' ? 3 : 10}
          spellCheck={false}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
        {kind === 'code' && <p className="ct-warning">{t('editorFailed')}</p>}
      </>
    )
  }
  return (
    <div className="ct-editor" data-kind={kind} aria-busy={!ready}>
      {/* Monaco's menu goes beside the editor, and finds its colours only under this class. */}
      <div ref={host} className="monaco-component" />
      {!ready && <span className="ct-hint ct-loading">{t('editorLoading')}</span>}
    </div>
  )
}
