// Runs an author's own plop generator, with plop's ordinary prompts and actions. Each prompt is a flag too.
import type { ParseArgsOptionsConfig } from 'node:util'
import type { PlopGenerator } from 'node-plop'
import { hasTerminal, parseFlags } from '../flags.ts'
import { KitError } from '../kit-error.ts'

interface Prompt {
  readonly name: string
  readonly type?: string
  readonly message?: unknown
  readonly default?: unknown
  readonly when?: unknown
}

/** plop's word for "ask this one". */
const UNANSWERED = '_'

export async function runOwnGenerator(name: string, generator: PlopGenerator, args: string[]): Promise<void> {
  const prompts = Array.isArray(generator.prompts) ? (generator.prompts as Prompt[]) : []
  const { given, isYes } = readFlags(name, prompts, args)
  if (isYes || !hasTerminal()) takeDefaults(prompts, given)

  const answers = await generator
    .runPrompts(prompts.map((prompt) => given.get(prompt) ?? UNANSWERED))
    .catch((error: Error) => {
      throw new KitError(error.message)
    })
  const { failures } = await generator.runActions(answers, {
    onComment: (comment) => console.log(comment),
    onSuccess: ({ type, path }) => console.log(`  ${type}  ${path ?? ''}`),
  })
  if (failures.length > 0)
    throw new KitError(failures.map(({ type, error }) => `  ${type} failed: ${error}`).join('\n'))
}

function readFlags(name: string, prompts: Prompt[], args: string[]): { given: Map<Prompt, string>; isYes: boolean } {
  const options: ParseArgsOptionsConfig = { yes: { type: 'boolean', short: 'y' }, force: { type: 'boolean' } }
  for (const prompt of prompts) options[prompt.name] = { type: 'string' }
  const usage = [`pnpm generate ${name} [<answer>]... [--yes] [--force]\n`, ...prompts.map(usageLine)].join('\n')
  const { values, positionals } = parseFlags(withSwitchValues(args, prompts), usage, options, prompts.length)
  const given = new Map<Prompt, string>()
  for (const [index, prompt] of prompts.entries()) {
    const [flagged, bare = UNANSWERED] = [values[prompt.name], positionals[index]]
    if (flagged !== undefined && bare !== UNANSWERED) {
      throw new KitError(
        `"${bare}" would answer ${prompt.name}, which --${prompt.name} does too. Quote a value that has spaces, or give each answer by its flag.`,
      )
    }
    const answer = flagged ?? bare
    if (answer !== UNANSWERED) given.set(prompt, String(answer))
  }
  return { given, isYes: Boolean(values.yes) }
}

/** A yes-or-no prompt also works as a bare flag. */
function withSwitchValues(args: string[], prompts: Prompt[]): string[] {
  const switches = prompts.filter(({ type }) => type === 'confirm').map(({ name }) => `--${name}`)
  const isBare = (index: number): boolean => args[index + 1]?.startsWith('-') ?? true
  return args.map((arg, index) => (switches.includes(arg) && isBare(index) ? `${arg}=true` : arg))
}

/** A conditional prompt is left to plop, which takes no answer for one in advance. */
function takeDefaults(prompts: Prompt[], given: Map<Prompt, string>): void {
  const open = prompts.filter((prompt) => !given.has(prompt) && prompt.when === undefined)
  for (const prompt of open) {
    const fallback = prompt.default ?? (prompt.type === 'confirm' ? true : undefined)
    if (fallback !== undefined && typeof fallback !== 'function') given.set(prompt, String(fallback))
  }
  const missing = open.filter((prompt) => !given.has(prompt))
  if (missing.length > 0)
    throw new KitError(`Some answers are missing, and have no default. Add:\n${missing.map(usageLine).join('\n')}`)
}

function usageLine({ name, message }: Prompt): string {
  return `  ${`--${name} <value>`.padEnd(22)} ${typeof message === 'string' ? message : ''}`
}
