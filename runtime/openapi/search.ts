// Finds operations by a request in plain words. The ranking is BM25 over several fields, helped by what the method says.
import { type ApiOperation, named } from './catalog.ts'
import { firstSentence } from './sentence.ts'
import { type Action, actionsOf, relativesOf, termsOfRequest } from './vocabulary.ts'
import { termsOf } from './words.ts'

const MAX_FOUND = 10
const MAX_TOPICS = 100
const MAX_QUERY_LENGTH = 500
const DESCRIPTION_LENGTH = 400

/** How much a term counts in each part of an operation. */
const WEIGHTS = { summary: 1, id: 0.7, path: 0.6, tags: 0.3, description: 0.4, fields: 0.12 }
const SATURATION = 0.6
const FOR_RIGHT_ACTION = 1.35
const FOR_DEPRECATED = 0.85

export interface Found {
  readonly operations: { operation: string; route: string; effect: string; summary: string }[]
  readonly note?: string
}

interface Entry {
  readonly operation: ApiOperation
  readonly actions: readonly Action[]
  /** The terms of its summary and of its path, which say what it is about. */
  readonly subjects: readonly (readonly string[])[]
}

export class SearchIndex {
  readonly #operations: readonly ApiOperation[]
  readonly #postings = new Map<string, Map<Entry, number>>()

  constructor(operations: readonly ApiOperation[]) {
    this.#operations = operations
    for (const operation of operations) {
      const terms = termsByPart(operation)
      const entry = {
        operation,
        actions: actionsByRoute(operation.route),
        subjects: [terms.summary, terms.path].filter((part) => part.length > 0),
      }
      for (const [part, weight] of Object.entries(WEIGHTS)) {
        for (const term of terms[part as keyof typeof WEIGHTS]) {
          const posting = this.#postings.get(term) ?? new Map<Entry, number>()
          this.#postings.set(term, posting.set(entry, (posting.get(entry) ?? 0) + weight))
        }
      }
    }
  }

  search(query: string): Found {
    const exact = named(this.#operations, query)
    const ranked = new Set([...(exact ? [exact] : []), ...this.#ranked(query.slice(0, MAX_QUERY_LENGTH))])
    const operations = [...ranked].slice(0, MAX_FOUND).map(({ id, route, effect, summary, deprecated }) => ({
      operation: id,
      route,
      effect,
      summary: `${firstSentence(summary)}${deprecated ? ' (deprecated)' : ''}`,
    }))
    return operations.length > 0
      ? { operations }
      : { operations, note: `Nothing matches. Try other words. The topics are: ${this.#topics()}.` }
  }

  #ranked(query: string): ApiOperation[] {
    const terms = termsOfRequest(query)
    const isOrder = /^\s*[a-z-]+ (a|an|the|this|my) /i.test(query)
    const scores = new Map<Entry, number>()
    const asked = new Set<string>()
    for (const term of terms) {
      const forms = this.#formsOf(term)
      const best = new Map<Entry, number>()
      for (const [form, worth] of forms) {
        asked.add(form)
        // A rare synonym of a common word must not count for more than the word would.
        const rarity = Math.min(this.#rarity(form), this.#rarity(term))
        for (const [entry, weight] of this.#postings.get(form) ?? [])
          best.set(entry, Math.max(best.get(entry) ?? 0, (worth * rarity * weight) / (weight + SATURATION)))
      }
      for (const [entry, score] of best) scores.set(entry, (scores.get(entry) ?? 0) + score)
    }
    // "Refund a payment" names no general action. Its verb is what it would create.
    const actions = terms.map(actionsOf).find((found) => found.length > 0) ?? (isOrder ? ['create'] : [])
    const adjusted = [...scores].map(([entry, score]) => {
      const forAction = entry.actions.some((action) => actions.includes(action)) ? FOR_RIGHT_ACTION : 1
      const forAge = entry.operation.deprecated ? FOR_DEPRECATED : 1
      return { operation: entry.operation, score: score * forAction * forAge * (0.5 + this.#covered(entry, asked)) }
    })
    return adjusted.toSorted((a, b) => b.score - a.score).map(({ operation }) => operation)
  }

  /** The term, its synonyms and the terms that start like it, as "reaction" does like "react". */
  #formsOf(term: string): [form: string, worth: number][] {
    const isPart = (short: string, long: string): boolean =>
      /^[a-z]/.test(short) ? short.length > 3 && long.startsWith(short) : long.includes(short)
    const isUnknown = !this.#postings.has(term)
    const alike = [...this.#postings.keys()].filter(
      (known) => isPart(term, known) || (isUnknown && isPart(known, term)),
    )
    return [[term, 1], ...relativesOf(term), ...alike.map((known): [string, number] => [known, 0.5])]
  }

  #rarity(term: string): number {
    const count = this.#postings.get(term)?.size ?? 0
    return Math.log(1 + (this.#operations.length - count + 0.5) / (count + 0.5))
  }

  /** How much of an operation's subject the request names, from 0 to 1. "List issues" then beats "List issue events". */
  #covered({ subjects }: Entry, asked: ReadonlySet<string>): number {
    const total = (terms: readonly string[]): number => terms.reduce((sum, term) => sum + this.#rarity(term), 0)
    const shares = subjects.map((terms) => total(terms.filter((term) => asked.has(term))) / total(terms))
    return shares.reduce((sum, share) => sum + share / shares.length, 0)
  }

  #topics(): string {
    const topics = this.#operations.flatMap(({ tags, route }) =>
      tags.length > 0 ? tags : route.split('/').slice(1, 3).join('/'),
    )
    return [...new Set(topics)].slice(0, MAX_TOPICS).join(', ')
  }
}

function termsByPart({
  id,
  alias = '',
  route,
  summary,
  description = '',
  tags,
  schema,
}: ApiOperation): Record<keyof typeof WEIGHTS, string[]> {
  const distinct = (text: string): string[] => [...new Set(termsOf(text))]
  const { body, ...parameters } = schema.properties ?? {}
  return {
    summary: distinct(firstSentence(summary)),
    id: distinct(`${id} ${alias}`),
    path: distinct(route.replace(/^\w+|\{[^{}]*\}/g, ' ')),
    tags: distinct(tags.join(' ')),
    description: distinct(
      description
        .slice(0, 4 * DESCRIPTION_LENGTH)
        .replace(/https?:\/\/\S+/g, '')
        .slice(0, DESCRIPTION_LENGTH),
    ),
    fields: distinct(Object.keys({ ...parameters, ...body?.properties }).join(' ')),
  }
}

function actionsByRoute(route: string): Action[] {
  const isOfOneItem = /\}(\.\w+)?\/?$/.test(route)
  switch (route.slice(0, route.indexOf(' '))) {
    case 'DELETE':
      return ['delete']
    case 'PATCH':
      return ['update']
    case 'PUT':
      return ['update', 'create']
    case 'POST':
      return isOfOneItem ? ['update', 'create'] : ['create']
    default:
      return isOfOneItem ? ['get'] : ['list', 'get']
  }
}
