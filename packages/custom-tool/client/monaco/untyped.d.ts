// The parts of Monaco that ship without declarations.

declare module 'monaco-editor/editor/editor.worker.js'
declare module 'monaco-editor/languages/features/json/json.worker.js'

declare module 'monaco-editor/languages/features/typescript/ts.worker.js' {
  export interface Snapshot {
    getText(start: number, end: number): string
    getLength(): number
  }
  export interface SyntaxNode {
    readonly expression?: SyntaxNode
    getStart(file: SyntaxNode): number
  }
  export class TypeScriptWorker {
    constructor(context: unknown, data: unknown)
    getScriptSnapshot(fileName: string): Snapshot | undefined
  }
  export function initialize(create: (context: unknown, data: unknown) => TypeScriptWorker): void
  export const ts: {
    readonly typescript: {
      readonly ScriptSnapshot: { fromString(text: string): Snapshot }
      readonly ScriptTarget: { readonly Latest: number }
      createSourceFile(name: string, text: string, target: number): SyntaxNode
      forEachChild(node: SyntaxNode, visit: (child: SyntaxNode) => void): void
      isFunctionLike(node: SyntaxNode): boolean
      isReturnStatement(node: SyntaxNode): boolean
    }
  }
}
