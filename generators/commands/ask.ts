import { shellWord } from '../../runtime/core/shell-word.ts'
import { hasTerminal } from '../flags.ts'
import { KitError } from '../kit-error.ts'

export type Answer = string | readonly string[] | boolean
export type Answers = Readonly<Record<string, Answer | undefined>>

/** A prompt, and the flag that skips it. */
export interface Question {
  readonly flag: string
  readonly message: string
  /** A `list` is a flag that repeats. The default is `text`. */
  readonly type?: 'text' | 'list' | 'switch'
  /** Given as a bare argument, not as `--flag`. */
  readonly positional?: boolean
  /** Taken with `--yes` and without a terminal. A text question with none must be answered. */
  readonly fallback?: string
  readonly choices?: () => Promise<readonly { name: string; value: string }[]>
  readonly problem?: (answer: string) => string | undefined
}

/** Collects a command's answers from its flags, and through plop for what those leave open. */
export class Interview {
  readonly #given: Answers
  readonly #interactive: boolean
  readonly #words: string[] = []
  #prompted = false

  constructor(given: Answers) {
    this.#given = given
    this.#interactive = !given.yes && hasTerminal()
  }

  async ask(questions: readonly Question[]): Promise<Answers> {
    const answers: Record<string, Answer> = {}
    const missing: Question[] = []
    for (const question of questions) {
      const answer =
        this.#given[question.flag] ?? (this.#interactive ? await this.#prompt(question) : fallbackOf(question))
      if (answer === undefined) {
        missing.push(question)
        continue
      }
      const problem = textsOf(answer).flatMap((text) => question.problem?.(text) ?? [])
      if (problem.length > 0) throw new KitError(problem.join('\n'))
      answers[question.flag] = answer
      this.#words.push(...wordsOf(question, answer))
    }
    if (missing.length === 0) return answers
    const lines = missing.map((question) => `  ${usageOf(question).padEnd(22)} ${question.message}`)
    throw new KitError(
      `Some answers are missing, and ${this.#given.yes ? '--yes has no default for them' : 'there is no terminal to ask on'}. Add:\n${lines.join('\n')}`,
    )
  }

  /** After prompting, shows the command that would have asked nothing. */
  printEquivalent(command: string): void {
    const switches = ['dry-run', 'no-install'].filter((flag) => this.#given[flag]).map((flag) => `--${flag}`)
    if (this.#prompted)
      console.log(`\nTo do this without prompts:\n  ${[command, ...this.#words, ...switches, '--yes'].join(' ')}\n`)
  }

  async #prompt(question: Question): Promise<Answer> {
    this.#prompted = true
    const { prompt } = await import('./prompt.ts')
    return prompt(question)
  }
}

export function usageOf({ flag, positional, type }: Question): string {
  return positional ? `<${flag}>` : `--${flag}${type === 'switch' ? '' : ' <value>'}`
}

function fallbackOf({ type, fallback }: Question): Answer | undefined {
  if (type === 'switch') return false
  return type === 'list' ? [] : fallback
}

function textsOf(answer: Answer): readonly string[] {
  return typeof answer === 'boolean' ? [] : [answer].flat()
}

function wordsOf({ flag, positional, fallback }: Question, answer: Answer): string[] {
  if (answer === true) return [`--${flag}`]
  if (answer === '' && fallback === '') return []
  return textsOf(answer).map((text) =>
    positional ? shellWord(text) : `--${flag}${text.startsWith('-') ? '=' : ' '}${shellWord(text)}`,
  )
}
