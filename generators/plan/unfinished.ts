// A command that has more to do after its plan, such as an install, leaves a note until it ends. If it is killed and run
// again, the note tells it to go on, where it would otherwise refuse because its own files are in the way.
import { hash } from 'node:crypto'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { jsonText, readJson } from '../files.ts'
import type { Plan } from './plan.ts'
import { isAbandoned } from './turn.ts'

export class UnfinishedNote<Rest> {
  readonly #name: string
  readonly #path: string

  constructor(root: string, command: readonly string[]) {
    this.#name = `.dsh-kit-unfinished-${hash('sha1', JSON.stringify(command)).slice(0, 12)}.json`
    this.#path = join(root, this.#name)
  }

  /** The note is written as a part of the plan, so that it exists exactly when the plan was applied. */
  addTo(plan: Plan, rest: Rest): Plan {
    const content = jsonText({ pid: process.pid, rest })
    const action = existsSync(this.#path) ? 'update' : 'create'
    return { ...plan, changes: [...plan.changes, { action, path: this.#name, content }] }
  }

  /** What a killed run of the same command had left to do. */
  leftOver(): Rest | undefined {
    const note = readJson<{ pid: number; rest: Rest }>(this.#path)
    return note && isAbandoned(this.#path, note.pid) ? note.rest : undefined
  }

  remove(): void {
    rmSync(this.#path, { force: true, maxRetries: 3 })
  }
}
