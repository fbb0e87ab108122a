/** The name that a body has in stack traces. */
export const BODY_FILE = 'tool.js'

/** The script whose value is the body as a function. The body starts on its second line. */
export function bodySource(code: string): string {
  return `(async (args, env) => {\n${code}\n})`
}

/** The innermost line of the body that a stack trace names. */
export function lineIn(stack: string | undefined, code: string): number | undefined {
  const line = /\btool\.js:(\d+)/.exec(stack ?? '')?.[1]
  // An unclosed bracket is noticed only in the wrapper's last line.
  return line ? Math.max(1, Math.min(Number(line) - 1, code.split(/\r\n|[\n\r]/).length)) : undefined
}

/** A package's script as a body. */
export function codeOfFile(script: string): string {
  return `${script}\nreturn run(args, env)`
}
