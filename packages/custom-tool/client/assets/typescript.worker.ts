import {
  type Snapshot,
  type SyntaxNode,
  TypeScriptWorker,
  initialize,
  ts,
} from 'monaco-editor/languages/features/typescript/ts.worker.js'

const { createSourceFile, forEachChild, isFunctionLike, isReturnStatement, ScriptSnapshot, ScriptTarget } =
  ts.typescript

/**
 * TypeScript does not check the value of a `return` outside a function, which is where a tool's body has it. So the
 * service reads each as a `throw`, which ends the flow in the same way and leaves every position as it is.
 */
function withReturnsAsThrows(code: string): string {
  const file = createSourceFile('body.js', code, ScriptTarget.Latest)
  let result = ''
  const visit = (node: SyntaxNode): void => {
    if (isReturnStatement(node) && node.expression) result += `${code.slice(result.length, node.getStart(file))}throw `
    else if (!isFunctionLike(node)) forEachChild(node, visit)
  }
  visit(file)
  return result + code.slice(result.length)
}

class BodyWorker extends TypeScriptWorker {
  override getScriptSnapshot(fileName: string): Snapshot | undefined {
    const snapshot = super.getScriptSnapshot(fileName)
    if (!snapshot || !fileName.endsWith('.js')) return snapshot
    return ScriptSnapshot.fromString(withReturnsAsThrows(snapshot.getText(0, snapshot.getLength())))
  }
}

self.onmessage = () => initialize((context, data) => new BodyWorker(context, data))
