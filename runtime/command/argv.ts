import { UnsafeValue, type Values, fill, perItem, placeholdersIn, textOf } from '../recipe/placeholders.ts'

/** The program, then its arguments. A nested list is a group, which is left out or repeated as one. */
export type RunList = readonly [string, ...(string | readonly string[])[]]

/** The program's arguments. `fixedChoices` names the values that can only be what the author listed. */
export function argumentsOf([, ...run]: RunList, values: Values, fixedChoices: readonly string[]): string[] {
  const argv: string[] = []
  let areOptionsOver = false
  for (const group of run.map((entry) => [entry].flat())) {
    for (const item of perItem(group, values)) {
      const filled = group.map((template) => fill(template, item, argumentText))
      if (!filled.every((argument) => argument !== undefined)) continue
      for (const [index, argument] of filled.entries()) {
        const template = group[index] ?? ''
        if (!areOptionsOver) checkStaysValue(template, argument, fixedChoices)
        areOptionsOver ||= template === '--'
        argv.push(argument)
      }
    }
  }
  return argv
}

function argumentText(value: unknown, name: string): string {
  const text = textOf(value)
  if (text.includes('\0'))
    throw new UnsafeValue(`"${name}" has a NUL character, which no argument can hold. Remove it.`)
  return text
}

function checkStaysValue(template: string, argument: string, fixedChoices: readonly string[]): void {
  const free = placeholdersIn(template).find(
    ({ name, switched }) => switched === undefined && !fixedChoices.includes(name),
  )
  if (!free) return
  const ownDashes = /^-*/.exec(template.replace(/^\{[^{}?]+\?/, ''))?.[0] ?? ''
  if (argument.startsWith(`${ownDashes}-`)) {
    throw new UnsafeValue(
      `"${free.name}" begins with "-", so the program would take it for an option. For a file, write ./ before its name.`,
    )
  }
  // A bare -n would take the next argument as its value.
  if (/^-\w$/.test(argument) && free.index === 2) throw new UnsafeValue(`"${free.name}" is empty. Give it a value.`)
}
