import { invalidArgument } from '../run/failure.ts'

export type LineChoice = (line: number) => boolean

/** Reads a list such as `3,10-20`. */
export function lineChoice(list: string): LineChoice {
  const ranges = list.split(',').map((item) => {
    const [, first = '0', last = first] = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(item) ?? []
    if (Number(first) >= 1 && Number(last) >= Number(first)) return [Number(first), Number(last)] as const
    throw invalidArgument(`lines has ${JSON.stringify(item)}, which is no line or range.`, 'Write it as "3,10-20".')
  })
  return (line) => ranges.some(([first, last]) => first <= line && line <= last)
}

export interface PartlyChanged {
  readonly text: string
  readonly insertions: number
  readonly deletions: number
}

/**
 * The old file with only the changes at the chosen lines of the new one. `patch` has the whole file as context.
 * In a run of changes, old and new lines pair up in order, and spare old ones go with the last new one.
 * Lines that were only removed are chosen by the line before or after the gap.
 */
export function withChosenLines(patch: string, isChosen: LineChoice): PartlyChanged {
  const kept: string[] = []
  let [insertions, deletions, lineBefore] = [0, 0, 0]
  let [removed, added]: [string[], string[]] = [[], []]
  const endRun = (): void => {
    for (let index = 0; index < Math.max(removed.length, added.length); index++) {
      const line = lineBefore + Math.min(index + 1, added.length)
      const isTaken = isChosen(line) || (added.length === 0 && isChosen(line + 1))
      const text = (isTaken ? added : removed)[index]
      if (text !== undefined) kept.push(text)
      if (isTaken && index < added.length) insertions++
      if (isTaken && index < removed.length) deletions++
    }
    lineBefore += added.length
    removed = []
    added = []
  }

  const [, ...body] = patch.slice(patch.indexOf('\n@@ ') + 1).split('\n')
  for (const [index, line] of body.entries()) {
    const text = `${line.slice(1)}${body[index + 1]?.startsWith('\\') ? '' : '\n'}`
    if (line[0] === '-') removed.push(text)
    if (line[0] === '+') added.push(text)
    if (line[0] !== ' ') continue
    endRun()
    kept.push(text)
    lineBefore++
  }
  endRun()
  // What was the last line may now have others after it.
  const text = kept
    .map((line, index) => (line.endsWith('\n') || index === kept.length - 1 ? line : `${line}\n`))
    .join('')
  return { text, insertions, deletions }
}
