export interface FileChange {
  path: string
  status: 'added' | 'modified' | 'deleted' | 'renamed' | 'copied' | 'unmerged'
  insertions: number
  deletions: number
  oldPath?: string
  /** Both are set when the mode or the type of the file changed. */
  oldMode?: string
  newMode?: string
  binary?: boolean
  patch?: string
  /** The length of the whole patch. */
  patchLines?: number
  patchCut?: boolean
}

const ESCAPES: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }
const FACT = /^(new file mode|deleted file mode|old mode|new mode|rename from|rename to|Binary files) (.*)/s

/** Undoes git's C-style quoting. With core.quotePath off, only ASCII is ever escaped. */
function unquote(name: string): string {
  if (!name.startsWith('"')) return name
  return name
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    )
}

/** The path in `a/<path> b/<path>`, where spaces are ambiguous but the halves are equal. A rename has none. */
export function pathInBothHalves(names: string): string | undefined {
  const middle = names.length >> 1
  const path = unquote(names.slice(middle + 1)).slice(2)
  return names[middle] === ' ' && unquote(names.slice(0, middle)) === `a/${path}` ? path : undefined
}

/** Applies one line from between `diff --git` and the first hunk. */
export function applyHeaderLine(file: FileChange, line: string): void {
  const [, fact, value = ''] = FACT.exec(line) ?? []
  if (fact === 'Binary files') file.binary = true
  if (file.status === 'unmerged') return
  switch (fact) {
    case 'deleted file mode':
      file.status = 'deleted'
      file.oldMode = value
      break
    case 'new file mode':
      // Git prints a change of type as a deletion and then an addition.
      if (file.status === 'deleted') file.newMode = value
      file.status = file.status === 'deleted' ? 'modified' : 'added'
      break
    case 'old mode':
      file.oldMode = value
      break
    case 'new mode':
      file.newMode = value
      break
    case 'rename from':
      file.status = 'renamed'
      file.oldPath = unquote(value)
      break
    case 'rename to':
      file.path = unquote(value)
  }
}
