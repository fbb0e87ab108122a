import { MarkerSeverity, Uri, editor } from 'monaco-editor/editor/editor.api.js'
import { followCaret } from './follow-caret.ts'
import { setDeclarations, setSampleSchema } from './languages.ts'

export type EditorKind = 'parameters' | 'code' | 'sample'

export interface Mark {
  readonly line: number
  readonly message: string
}

export interface Editor {
  setValue(value: string): void
  setTypes(types: string): void
  setMark(mark: Mark | undefined): void
  setLabel(label: string): void
  dispose(): void
}

const LINE_HEIGHT = 18
const PADDING = 8
/** The least and the most lines that each editor shows. */
const LINES: Record<EditorKind, [number, number]> = { parameters: [3, 9], code: [6, 24], sample: [2, 8] }

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontSize: 12,
  lineHeight: LINE_HEIGHT,
  padding: { top: PADDING, bottom: PADDING },
  lineNumbersMinChars: 3,
  folding: false,
  colorDecorators: false,
  lightbulb: { enabled: editor.ShowLightbulbIconMode.Off },
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  overviewRulerLanes: 0,
  renderLineHighlight: 'none',
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false, verticalScrollbarSize: 8, useShadows: false },
  wordWrap: 'on',
  wordBasedSuggestions: 'off',
  unicodeHighlight: { ambiguousCharacters: false },
  // Otherwise Monaco asks, in a dialog of the browser's, to take them out of the code.
  unusualLineTerminators: 'off',
}

let created = 0

export function createEditor(
  host: HTMLElement,
  kind: EditorKind,
  value: string,
  onChange: (value: string) => void,
): Editor {
  const [language, extension] = kind === 'code' ? ['javascript', 'js'] : ['json', 'json']
  const model = editor.createModel(value, language, Uri.file(`/${++created}/${kind}.${extension}`))
  model.updateOptions({ tabSize: 2, indentSize: 2 })
  const fontFamily = getComputedStyle(host).fontFamily
  const view = editor.create(host, { ...OPTIONS, model, fontFamily, lineNumbers: kind === 'code' ? 'on' : 'off' })
  const markedLine = view.createDecorationsCollection()

  const fit = (): void => {
    const [least = 0, most = 0] = LINES[kind].map((lines) => lines * LINE_HEIGHT + 2 * PADDING)
    host.style.height = `${Math.min(Math.max(view.getContentHeight(), least), most)}px`
    view.layout()
  }
  view.onDidContentSizeChange(fit)
  fit()
  // Colours the visible lines now. Left alone, Monaco waits for an idle moment, which a busy page may not have.
  view.handleInitialized?.()
  model.onDidChangeContent(({ isFlush }) => isFlush || onChange(model.getValue(editor.EndOfLinePreference.LF)))

  followCaret(view, host, LINE_HEIGHT)

  // Tab indents. An Escape that Monaco has no use for makes it move the focus, where it would close the host's dialog.
  host.addEventListener('keydown', (event) => {
    const isUsed = event.defaultPrevented || event.isComposing
    if (event.key !== 'Escape' || isUsed || view.getOption(editor.EditorOption.tabFocusMode)) return
    event.stopPropagation()
    view.updateOptions({ tabFocusMode: true })
  })
  view.onDidBlurEditorText(() => view.updateOptions({ tabFocusMode: false }))
  model.onDidChangeContent(() => view.updateOptions({ tabFocusMode: false }))

  return {
    setValue: (text) => void (text === model.getValue() || view.hasTextFocus() || model.setValue(text)),
    setTypes: kind === 'code' ? setDeclarations : setSampleSchema,
    setLabel: (ariaLabel) => view.updateOptions({ ariaLabel }),
    setMark(mark) {
      const markers = mark ? [markerOf(model, mark)] : []
      editor.setModelMarkers(model, 'run', markers)
      markedLine.set(markers.map((range) => ({ range, options: { isWholeLine: true, className: 'ct-failed-line' } })))
      if (mark) view.revealLineInCenterIfOutsideViewport(mark.line)
    },
    dispose() {
      // In this order: a view that still has its model throws when the model goes.
      view.dispose()
      model.dispose()
    },
  }
}

function markerOf(model: editor.ITextModel, mark: Mark): editor.IMarkerData {
  const line = Math.min(mark.line, model.getLineCount())
  return {
    severity: MarkerSeverity.Error,
    message: mark.message,
    startLineNumber: line,
    endLineNumber: line,
    startColumn: model.getLineFirstNonWhitespaceColumn(line),
    endColumn: model.getLineMaxColumn(line),
  }
}
