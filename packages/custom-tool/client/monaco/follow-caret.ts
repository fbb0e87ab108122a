import type { editor } from 'monaco-editor/editor/editor.api.js'

/**
 * Monaco keeps the caret in view only within its own box, which grows past the edge of the form. So an empty element
 * stands where the caret is, and the browser scrolls whatever it takes to show that.
 */
export function followCaret(view: editor.ICodeEditor, host: HTMLElement, lineHeight: number): void {
  const standIn = host.appendChild(document.createElement('div'))
  standIn.className = 'ct-caret'
  standIn.style.height = `${lineHeight}px`

  function reveal(): void {
    const position = view.getPosition()
    if (!position || !view.hasTextFocus()) return
    const top = view.getTopForPosition(position.lineNumber, position.column) - view.getScrollTop()
    standIn.style.top = `${Math.max(0, Math.min(top, host.clientHeight - lineHeight))}px`
    standIn.scrollIntoView({ block: 'nearest' })
    // Left there, it would hold the form open when the editor shrinks.
    standIn.style.top = '0'
  }
  // Once the editor has grown and scrolled. Scrolling under a pressed mouse button would select text.
  view.onDidChangeCursorPosition(({ source }) => source === 'mouse' || queueMicrotask(reveal))
  view.onDidChangeModelContent(() => queueMicrotask(reveal))
}
