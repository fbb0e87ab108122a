import { basename } from 'node:path'
import type { RunList } from '../../../runtime/command/argv.ts'
import { namesIn, placeholdersIn, soleName } from '../../../runtime/recipe/placeholders.ts'
import type { ToolSpec } from '../../spec/fields.ts'
import type { SpecView } from '../../spec/source.ts'
import { type Template, checkPlaceholders, mayBeMissing, specOf } from '../recipe/fields.ts'

interface Checked extends Pick<ToolSpec, 'parameters' | 'config'> {
  readonly run: RunList
  readonly stdin?: string
  readonly env: Readonly<Record<string, string>>
}

/** Programs that run an argument as code, and the options that come just before it. */
const INTERPRETERS: readonly (readonly [program: RegExp, option: RegExp])[] = [
  [/^(ba|da|z|k|c|fi|a)?sh$/, /^-[a-z]*c[a-z]*$/],
  [/^(cmd|pwsh|powershell)$/, /^(\/[ck]|-c|-command)$/i],
  [/^python[\d.]*$/, /^-c$/],
  [/^(node|perl|ruby)$/, /^(-[a-z]*[eE]|-p|--eval|--print)$/],
]

function isScript(before: readonly string[]): boolean {
  const names = before.map((word) => basename(word, '.exe'))
  return INTERPRETERS.some(
    ([program, option]) => option.test(before.at(-1) ?? '') && names.some((name) => program.test(name)),
  )
}

/** Refuses the argument lists in which a value could do more than be a value. */
export function checkCommand(spec: Checked, source: SpecView): void {
  const { run, stdin, env } = spec
  const words = run.flatMap((entry, index) => [entry].flat().map((text): Template => ({ path: ['run', index], text })))
  const others = Object.entries(env).map(([name, text]): Template => ({ path: ['env', name], text }))
  checkPlaceholders(spec, [...words, ...others, { path: ['stdin'], text: stdin ?? '' }], source)
  if (source.hasProblems) return

  if (namesIn(run[0]).length > 0)
    source.report(['run', 0], 'is the program, which must be fixed. Users can change it with `program` in the config.')
  checkStayValues(spec, words, source)
  checkListsAndGroups(spec, source)
}

/** No free text may become code or name an option. */
function checkStayValues(spec: Checked, words: readonly Template[], source: SpecView): void {
  const isFree = (name: string): boolean =>
    !specOf(spec, name)?.enum && !/integer|number|boolean/.test(specOf(spec, name)?.type ?? '')
  words.forEach(({ path, text }, index) => {
    const [first] = placeholdersIn(text)
    const before = words.slice(0, index).map((word) => word.text)
    if (namesIn(text).some(isFree) && isScript(before)) {
      source.report(
        path,
        'puts a value in a script, where it would run as code. Pass it as an argument after the script.',
      )
    }
    if (first && isFree(first.name) && /^--?$/.test(text.slice(0, first.index)) && !before.includes('--')) {
      source.report(path, `lets ${first.name} name an option. Give that parameter an enum.`)
    }
  })
}

function checkListsAndGroups(spec: Checked, source: SpecView): void {
  const { run } = spec
  run.forEach((entry, index) => {
    const names = [entry].flat().flatMap(namesIn)
    const lists = new Set(names.filter((name) => specOf(spec, name)?.type === 'array'))
    if (lists.size > 1) source.report(['run', index], 'has two lists, and can repeat for only one. Split it.')

    const name = typeof entry === 'string' ? soleName(entry) : undefined
    const option = run[index - 1]
    const followsOption = typeof option === 'string' && /^--?\w[\w-]*$/.test(option)
    const isLast = index === run.length - 1
    // Left out, the value's option would take the next argument in its place.
    if (name && mayBeMissing(specOf(spec, name)) && followsOption && !isLast) {
      source.report(
        ['run', index],
        `is optional and follows ${option}. If it is that option's value, group them as [${option} {${name}}]; if not, write [{${name}}].`,
      )
    }
  })
}
