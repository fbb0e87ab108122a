import { randomUUID } from 'node:crypto'
import type { Undo } from '@dsh-kit/runtime/store'
import { PROBLEMS, Refusal } from '../problems.ts'

/** A page offers only its last action, so this is room for many tabs. */
const MAX_TICKETS = 50

/** What takes back the page's latest changes. The page holds a ticket for each. */
export class UndoTickets {
  readonly #undos = new Map<string, Undo>()

  issue(undo: Undo): string {
    const ticket = randomUUID()
    this.#undos.set(ticket, undo)
    for (const old of [...this.#undos.keys()].slice(0, -MAX_TICKETS)) this.#undos.delete(old)
    return ticket
  }

  /** Call it inside `Catalog.change`. No rule for saves applies: the store only returns to a state that it was in. */
  redeem(ticket: string): void {
    if (!this.#undos.get(ticket)?.()) throw new Refusal(PROBLEMS.undoOutdated())
    this.#undos.delete(ticket)
  }
}
