import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { runProcess, scrubbedEnvironment } from '../../core/process.ts'

/** A command may name any number of folders, and each question to git costs a process. */
const MOST_QUESTIONS = 16
const ANSWER_TIMEOUT_MS = 5000

type Answer = ReadonlyMap<string, string>

interface Question {
  readonly args: readonly string[]
  readonly read: (output: string) => [string, string][]
}

const REFS: Question = {
  args: ['for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/tags', 'refs/remotes'],
  read: (output) =>
    output.split('\n').flatMap((ref) => [
      [ref.replace(/^refs\/\w+\//, ''), ref],
      [ref.replace(/^refs\/remotes\/[^/]+\//, ''), ref],
    ]),
}

const SETTINGS: Question = {
  args: ['config', '-z', '--get-regexp', '^alias\\.|^clean\\.requireforce$'],
  read: (output) =>
    output.split('\0').map((entry) => {
      const [name = '', ...value] = entry.split('\n')
      return [name.toLowerCase(), value.join('\n')]
    }),
}

/** What git has said about one command's folders. Reading cannot wait, so it notes its questions and is repeated. */
export class Answers {
  readonly #known = new Map<string, Answer>()
  readonly #open = new Map<string, { folder: string; question: Question }>()

  /** The result of `read` once none of its questions is open. Most commands raise none, and need no promise. */
  settle<Result>(gitPath: string, read: () => Result): Result | Promise<Result> {
    const result = read()
    return this.#open.size === 0 ? result : this.#askGit(gitPath).then(() => this.settle(gitPath, read))
  }

  to(question: Question, folder: string): Answer | undefined {
    const key = `${question.args[0]} ${folder}`
    const answer = this.#known.get(key)
    if (!answer && this.#known.size + this.#open.size < MOST_QUESTIONS) this.#open.set(key, { folder, question })
    return answer
  }

  async #askGit(gitPath: string): Promise<void> {
    const asked = [...this.#open].map(async ([key, { folder, question }]) => {
      const request = {
        argv: [gitPath || 'git', ...question.args],
        // The command may create the folder. Its parent has the same settings.
        cwd: findUp(folder, '/') ?? folder,
        env: scrubbedEnvironment(),
        signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
        maxBytes: 64 << 20,
      }
      const { stdout } = await runProcess(request).catch(() => ({ stdout: '' }))
      this.#known.set(key, new Map(stdout ? question.read(stdout) : []))
    })
    this.#open.clear()
    await Promise.all(asked)
  }
}

/** Answers from the folder where git would run. It only reads, runs no hooks, and finds nothing where git fails. */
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

  /** A branch that exists only on a remote counts, because checkout creates it. */
  hasRef(name: string): boolean {
    if (this.#newRefs.has(name)) return true
    if (this.#folder === undefined || !findUp(this.#folder, '.git')) return false
    return this.#answers.to(REFS, this.#folder)?.has(name) ?? false
  }

  /** An alias or `clean.requireforce`, from every config file that git reads. */
  setting(key: string): string | undefined {
    return this.#folder === undefined ? undefined : this.#answers.to(SETTINGS, this.#folder)?.get(key)
  }
}

/** The nearest folder at or above `folder` that holds `name`. */
function findUp(folder: string, name: string): string | undefined {
  if (existsSync(join(folder, name))) return folder
  return dirname(folder) === folder ? undefined : findUp(dirname(folder), name)
}
