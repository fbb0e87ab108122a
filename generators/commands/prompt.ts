import nodePlop, { type PromptQuestion } from 'node-plop'
import type { Answer, Question } from './ask.ts'

/** plop only asks. Its actions escape HTML, ignore misspelt variables and cannot be undone, so plans do the writing. */
async function askPlop<Value>(question: object): Promise<Value> {
  const plop = await nodePlop()
  const generator = plop.setGenerator('question', {
    prompts: [{ name: 'answer', ...question } as PromptQuestion],
    actions: [],
  })
  return ((await generator.runPrompts()) as { answer: Value }).answer
}

export async function prompt({ message, type, fallback, choices, problem }: Question): Promise<Answer> {
  if (type === 'switch') return askPlop({ type: 'confirm', message, default: false })
  if (choices) return askPlop({ type: 'list', message, default: fallback, choices: await choices() })
  if (type !== 'list') {
    const validate = (text: string): string | true =>
      text === '' && fallback === undefined ? 'This needs an answer.' : (problem?.(text) ?? true)
    return askPlop({ type: 'input', message, default: fallback || undefined, validate })
  }
  const answers: string[] = []
  const validate = (text: string): string | true => text === '' || (problem?.(text) ?? true)
  for (;;) {
    const answer = await askPlop<string>({ type: 'input', message: `${message} (empty to finish)`, validate })
    if (answer === '') return answers
    answers.push(answer)
  }
}
