import type { Guard, Rule } from './guard.ts'
import { type Arguments, grammar, readArguments } from './options.ts'
import { programName } from './shell/text.ts'

export interface DeclaredRule extends Omit<Rule, 'covers'> {
  /** The leading operands, as in `delete namespace|ns`. `*` stands for any text. Left out, every call matches. */
  readonly command?: string
  /** It matches only with one of these options, such as `--force` or `--grace-period=0`. */
  readonly with?: readonly string[]
  /** It does not match with any of these. */
  readonly unless?: readonly string[]
}

export interface Declaration {
  readonly program: string
  /** The options whose value may be the next argument, each with its spellings, as in `--namespace|-n`. */
  readonly valueOptions?: readonly string[]
  /** Options that make any call harmless. */
  readonly safeOptions?: readonly string[]
  /** Whether the program takes the start of a long option for the whole. */
  readonly abbreviations?: boolean
  readonly rules: readonly DeclaredRule[]
}

/** The guard for rules that an author wrote in tool.yml. */
export function declaredGuard(declaration: Declaration): Guard {
  const { program, valueOptions = [], safeOptions = [], abbreviations = false, rules } = declaration
  const conditions = [...safeOptions, ...rules.flatMap((rule) => [...(rule.with ?? []), ...(rule.unless ?? [])])]
  const spellings = new Set(conditions.flatMap((condition) => splitCondition(condition).spellings))
  const syntax = grammar([...spellings, ...valueOptions.map((option) => `${option}=`)].join(' '), {
    abbreviates: abbreviations,
  })
  const holds = (parsed: Arguments, condition: string): boolean => {
    const { spellings: names, value } = splitCondition(condition)
    const given = names.flatMap((name) => parsed.options.get(syntax.options.get(name)?.name ?? name)?.at(-1) ?? [])
    return given.some((text) => (value === undefined ? !/^(false|none)$/i.test(text) : wordPattern(value).test(text)))
  }
  const patterns = rules.map((rule) => (rule.command?.match(/\S+/g) ?? []).map(wordPattern))
  return {
    program: programName(program),
    rules: declaredRules(declaration),
    judge: () => (call, report) => {
      const parsed = readArguments(call.args, syntax)
      const anyHolds = (list: readonly string[] = []): boolean => list.some((condition) => holds(parsed, condition))
      if (anyHolds(safeOptions)) return undefined
      rules.forEach((rule, index) => {
        const hasOptions = (!rule.with?.length || anyHolds(rule.with)) && !anyHolds(rule.unless)
        if (hasOptions && startsWith(parsed, patterns[index] ?? [])) report(rule.id)
      })
      return undefined
    },
  }
}

function splitCondition(condition: string): { spellings: string[]; value: string | undefined } {
  const [names = '', ...value] = condition.split('=')
  return { spellings: names.split('|'), value: value.length > 0 ? value.join('=') : undefined }
}

function wordPattern(word: string): RegExp {
  return new RegExp(`^(?:${word.replace(/[\\^$.+?()[\]{}]/g, '\\$&').replaceAll('*', '.*')})$`, 'is')
}

function startsWith({ operands, doubtful }: Arguments, patterns: readonly RegExp[]): boolean {
  let matched = 0
  for (const [index, operand] of operands.entries()) {
    if (matched === patterns.length) break
    if (patterns[matched]?.test(operand)) matched++
    else if (!doubtful.has(index)) return false
  }
  return matched === patterns.length
}

export function declaredRules({ program, rules }: Declaration): Rule[] {
  return rules.map(({ id, command, with: options = [], unless = [], loses, instead }) => {
    const start = command ? `${program} ${command}` : program
    const end = unless.length > 0 ? ` (without ${unless.join(', ')})` : ''
    const commands = options.length > 0 ? options.map((option) => `${start} ${option}`) : [start]
    return { id, covers: commands.map((text) => text + end), loses, instead }
  })
}
