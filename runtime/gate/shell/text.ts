/** Stands for text that only running the command would show. It is a private-use character, so parsers leave it be. */
export const UNKNOWN = '\uE000'

/** Unknown text that is known to name files, such as the output of `find`. */
export const SOME_PATH = '\uE001'

export function isKnown(text: string): boolean {
  return !text.includes(UNKNOWN) && !text.includes(SOME_PATH)
}

/** The value of a variable that the command does not set. Its name is the only hint. */
export function unsetValue(name: string): string {
  if (name === 'SHELL' || name === 'BASH') return 'bash'
  if (/^(home|(env:)?userprofile)$/i.test(name)) return '~'
  return /(?<!pro)files?$|filename|paths?$|^f$|^pwd$/i.test(name) ? SOME_PATH : UNKNOWN
}

/** `C:\Git\GIT.EXE` and `/usr/bin/git` are both `git`. */
export function programName(word: string): string {
  const name = word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1).toLowerCase()
  return name.endsWith('.exe') || name.endsWith('.cmd') ? name.slice(0, -4) : name
}

/** Splits as xargs and git's aliases do: at spaces, minding quotes, with no expansion. */
export function splitWords(text: string): string[] {
  const words = text.match(/(?:[^\s'"]+|'[^']*'?|"[^"]*"?)+/g) ?? []
  return words.map((word) => word.replace(/'([^']*)'?|"([^"]*)"?/g, '$1$2'))
}

/** Reads printf's escapes. A NUL separates items as a newline does. */
export function withEscapes(text: string): string {
  return text.replace(/\\([nt0\\])/g, (_, letter: string) => ({ t: '\t', '\\': '\\' })[letter] ?? '\n')
}

export function linesOf(text: string): string[] {
  return text.split('\n').filter((line) => line !== '')
}

/** The bash command that runs exactly these words. */
export function commandLine(argv: readonly string[]): string {
  return argv.map((word) => (/^[\w@%+=:,./\uE000\uE001-]+$/.test(word) ? word : quoted(word))).join(' ')
}

function quoted(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`
}

export function withEllipses(text: string): string {
  return text.replace(/[\uE000\uE001]+/g, '…')
}
