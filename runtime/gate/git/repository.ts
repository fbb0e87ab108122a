import { existsSync } from 'node:fs'
import { resolve } from 'node:path'

/** A command may name any number of folders, and a question may cost a process. */
const MOST_QUESTIONS = 16

type Question = 'refs' | 'settings'

/** Refs by their short names, or settings by their keys. */
export type Answer = Pick<ReadonlyMap<string, string>, 'get'>

export type Lookup = (question: Question, folder: string) => Promise<Answer>

/** What is known of one command's folders. Reading cannot wait, so it notes its questions and is repeated. */
export class Answers {
  readonly #known = new Map<string, Answer>()
  readonly #open = new Map<string, [Question, folder: string]>()

  /** The result of `read` once none of its questions is open. Most commands raise none, and need no promise. */
  settle<Result>(lookUp: Lookup, read: () => Result): Result | Promise<Result> {
    const result = read()
    if (this.#open.size === 0) return result
    const asked = [...this.#open].map(async ([key, question]) => this.#known.set(key, await lookUp(...question)))
    this.#open.clear()
    return Promise.all(asked).then(() => this.settle(lookUp, read))
  }

  to(question: Question, folder: string): Answer | undefined {
    const key = `${question} ${folder}`
    const answer = this.#known.get(key)
    if (!answer && this.#known.size + this.#open.size < MOST_QUESTIONS) this.#open.set(key, [question, folder])
    return answer
  }
}

/** Answers from the folder where git would run. */
export class Repository {
  readonly #folder: string | undefined
  readonly #answers: Answers
  /** The branches that the command would create. */
  readonly #newRefs: ReadonlySet<string>

  constructor(folder: string | undefined, answers: Answers, newRefs: ReadonlySet<string>) {
    this.#folder = folder
    this.#answers = answers
    this.#newRefs = newRefs
  }

  hasFile(path: string): boolean {
    return this.#folder !== undefined && existsSync(resolve(this.#folder, path))
  }

  hasFolder(path: string): boolean {
    return this.#folder !== undefined && existsSync(`${resolve(this.#folder, path)}/`)
  }

  hasRef(name: string): boolean {
    if (this.#newRefs.has(name)) return true
    return this.#folder !== undefined && this.#answers.to('refs', this.#folder)?.get(name) !== undefined
  }

  /** From every config file that git reads. */
  setting(key: string): string | undefined {
    return this.#folder === undefined ? undefined : this.#answers.to('settings', this.#folder)?.get(key)
  }
}
