// The lines at the start of a body that load modules. Only there can they be told from text without parsing the code.

const COMMENTS = /^(?:\s|\/\/[^\r\n]*[\r\n]|\/\*(?:[^*]|\*(?!\/))*\*\/)*/
const MODULE = /(?<module>'[^'\n]*'|"[^"\n]*")/.source
/** A semicolon, or a line break that nothing continues. */
const END = /[ \t]*(?:;|(?=(?:\/\/.*)?\r?\n(?!\s*[.,([`])))/.source
const IMPORT = new RegExp(
  `^import\\s+(?:(?<whole>[\\w$]+)\\s*,?\\s*)?(?:\\*\\s*as\\s+(?<all>[\\w$]+)|(?<members>\\{[^}]*\\}))?\\s*from\\s*${MODULE};?`,
)
const DECLARATION = new RegExp(
  `^(?<start>(?:const|let|var)\\s*(?:[\\w$]+|\\{[^}]*\\})\\s*=\\s*)(?:require|await import)\\(${MODULE}\\)(?<member>\\.\\w+)?${END}`,
)

/** Splits off the first comments and imports, which become calls of `require` on the same lines. */
export function splitPrelude(code: string): { prelude: string; rest: string } {
  let prelude = ''
  for (let rest = code; ;) {
    const comments = COMMENTS.exec(rest)?.[0] ?? ''
    prelude += comments
    rest = rest.slice(comments.length)
    const statement = IMPORT.exec(rest) ?? DECLARATION.exec(rest)
    if (!statement) return { prelude, rest }
    const lineBreaks = statement[0].replace(/[^\r\n]/g, '')
    prelude += asRequire(statement.groups ?? {}).replace(/(?:\/\/.*)?[\r\n]+/g, ' ') + lineBreaks
    rest = rest.slice(statement[0].length)
  }
}

function asRequire({ module, start, member = '', whole, all, members }: Partial<Record<string, string>>): string {
  if (start) return `${start}require(${module})${member};`
  const targets = [whole, all, members?.replace(/\s+as\s+/g, ': ')].filter((target) => target !== undefined)
  return targets.map((target) => `const ${target} = require(${module});`).join(' ')
}
