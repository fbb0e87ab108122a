import { existsSync } from 'node:fs'
import { isRecord } from '../core/schema.ts'
import { readText } from './files.ts'
import type { Journal } from './journal.ts'
import type { ToolState } from './record.ts'

export type ConfigState = Partial<Pick<ToolState, 'enabled' | 'sample'>>

/** The switches and samples of the config's tools. A stored copy of such a tool would hide later edits of the config. */
export class ConfigStates {
  readonly #file: string
  readonly #journal: Journal

  constructor(file: string, journal: Journal) {
    this.#file = file
    this.#journal = journal
  }

  read(): Map<string, ConfigState> {
    if (!existsSync(this.#file)) return new Map()
    try {
      const states = Object.entries(JSON.parse(readText(this.#file)) as object)
      return new Map(states.filter(([, state]) => isRecord(state)))
    } catch {
      return new Map()
    }
  }

  /** Call it inside `Store.locked`. A member that is undefined goes back to what the config says. */
  update(name: string, change: ConfigState): void {
    const states = this.read()
    states.set(name, { ...states.get(name), ...change })
    this.#journal.write(this.#file, `${JSON.stringify(Object.fromEntries(states), null, 2)}\n`)
  }
}
