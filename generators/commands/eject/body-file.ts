import { asBody } from '../../../runtime/sandbox/source.ts'

/**
 * A custom tool's code as a script that editors accept: they refuse `return` outside a function. The opening shares
 * the code's first line, so that an error has the same line number in the file as it had in the settings page.
 */
export function bodyFile(code: string): string {
  return `/** @type {Run} */ async function run(args, env) { ${withoutLoneSurrogates(asBody(code))}\n}\n`
}

/** UTF-8 cannot hold half of a surrogate pair. In a string or a regular expression, its escape means the same. */
function withoutLoneSurrogates(code: string): string {
  return code.replace(/\\?(\p{Surrogate})|\\\\/gu, (match, half?: string) =>
    half ? `\\u${half.charCodeAt(0).toString(16)}` : match,
  )
}
