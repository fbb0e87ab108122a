import { programName } from './text.ts'

/** What may be calls of a program in text that did not parse: each mention, up to the next one or the command's end. */
export function plausibleCalls(text: string, isWatched: (name: string) => boolean): string[][] {
  const calls: string[][] = []
  for (const command of text.replace(/[\\`]\n/g, ' ').split(/[\n;|&()`]/)) {
    let call: string[] | undefined
    for (const word of command.replace(/(?<==)['"]|['"]!/g, ' ').match(/\S+/g) ?? []) {
      const bare = word.replace(/['"]|^\{|\}$(?<!\{\w*\})/g, '')
      if (isWatched(programName(bare)) && call?.at(-1) !== '-C') calls.push((call = [bare]))
      else call?.push(bare)
    }
  }
  return calls
}
