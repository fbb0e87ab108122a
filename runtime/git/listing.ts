import { MAX_ITEMS } from './config.ts'

/** The first entries of a list, and the count of all. */
export class Listing<Item> {
  readonly items: Item[] = []
  total = 0

  add(item: Item): void {
    if (this.total++ < MAX_ITEMS) this.items.push(item)
  }

  get isCut(): boolean {
    return this.total > this.items.length
  }
}
