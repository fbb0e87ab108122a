import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { findProgram } from '../../core/program.ts'

/** A command may name any number of folders, and each question to git costs a process. */
const MOST_QUESTIONS = 16

/** What one command has learnt from git, and the branches that it would create. */
export interface Knowledge {
  readonly answers: Map<string, ReadonlyMap<string, string>>
  readonly newRefs: Set<string>
}

/** Answers from the folder where git would run. It only reads, runs no hooks, and finds nothing where git fails. */
export class Repository {
  readonly #folder: string | undefined
  readonly #knowledge: Knowledge

  constructor(folder: string | undefined, knowledge: Knowledge) {
    this.#folder = folder
    this.#knowledge = knowledge
  }

  hasFile(path: string): boolean {
    return this.#folder !== undefined && existsSync(resolve(this.#folder, path))
  }

  hasFolder(path: string): boolean {
    return this.#folder !== undefined && existsSync(`${resolve(this.#folder, path)}/`)
  }

  /** A branch that exists only on a remote counts, because checkout creates it. */
  hasRef(name: string): boolean {
    if (this.#knowledge.newRefs.has(name)) return true
    if (this.#folder === undefined || !findUp(this.#folder, '.git')) return false
    const refs = this.#ask(
      ['for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/tags', 'refs/remotes'],
      (output) =>
        output.split('\n').flatMap((ref) => [
          [ref.replace(/^refs\/\w+\//, ''), ref],
          [ref.replace(/^refs\/remotes\/[^/]+\//, ''), ref],
        ]),
    )
    return refs.has(name)
  }

  /** An alias or `clean.requireforce`, from every config file that git reads. */
  setting(key: string): string | undefined {
    const settings = this.#ask(['config', '-z', '--get-regexp', '^alias\\.|^clean\\.requireforce$'], (output) =>
      output.split('\0').map((entry) => {
        const [name = '', ...value] = entry.split('\n')
        return [name.toLowerCase(), value.join('\n')]
      }),
    )
    return settings.get(key)
  }

  #ask(args: readonly string[], read: (output: string) => [string, string][]): ReadonlyMap<string, string> {
    const { answers } = this.#knowledge
    const key = `${args[0]} ${this.#folder}`
    let answer = answers.get(key)
    if (answer || answers.size >= MOST_QUESTIONS) return answer ?? new Map()
    // The command may create the folder. Its parent has the same settings.
    const folder = findUp(resolve(this.#folder ?? '.'), '/') ?? '.'
    const git = findProgram('git', folder)
    if (!git) return new Map()
    const { stdout } = spawnSync(git, ['-C', folder, ...args], {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: 2000,
      maxBuffer: 64 << 20,
      windowsHide: true,
    })
    answer = new Map(stdout ? read(stdout) : [])
    answers.set(key, answer)
    return answer
  }
}

/** The nearest folder at or above `folder` that holds `name`. */
function findUp(folder: string, name: string): string | undefined {
  if (existsSync(join(folder, name))) return folder
  return dirname(folder) === folder ? undefined : findUp(dirname(folder), name)
}
