// Shows an author what their plugin prints inside dsh, with positions in its source.
import { sep } from 'node:path'
import type { Package } from '../generators/package.ts'
import { type BuiltIn, authorsStack, withSourcePosition } from '../runtime/harness/stack.ts'
import { FAILURE_PREFIX } from './print-failures.ts'

/** Takes one line of dsh's output. It goes to stderr, so that stdout holds only the answer. */
export function showOutputOf(pkg: Package): (line: string) => void {
  return (line) => {
    const start = line.indexOf(FAILURE_PREFIX)
    if (start === -1) return console.error(withSourcePosition(line, builtIn(pkg)))
    // What comes before it is a log that did not end its line.
    const stack = authorsStack(JSON.parse(line.slice(start + FAILURE_PREFIX.length)) as string, builtIn(pkg))
    for (const text of [line.slice(0, start), stack]) if (text) console.error(text)
  }
}

export function builtIn({ name, dir }: Package): BuiltIn {
  return (runningDir) => (runningDir.replaceAll(sep, '/').endsWith(`/node_modules/${name}`) ? dir : runningDir)
}
