export { createEditor } from '../monaco/editor.ts'
export { setUp } from '../monaco/set-up.ts'
