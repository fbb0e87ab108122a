import { type Answer, answerWith } from './answer.ts'
import type { Document } from './document/document.ts'
import type { Job } from './engine/job.ts'
import { JsonQueryError } from './errors.ts'
import type { CompiledQuery } from './query.ts'

/** Runs a query on a document. Whatever was left out of the document is said with the answer, and with an error too. */
export function respond(document: Document, query: CompiledQuery, { outline, limits }: Job): Answer {
  const { leftOut } = document
  try {
    return document.read((root) => {
      const notes = leftOut ? [leftOut] : []
      const answer = answerWith(query(root, notes), outline, limits)
      return { ...answer, text: [answer.text, ...notes].join('\n'), ...(leftOut && { leftOut }) }
    })
  } catch (error) {
    if (leftOut && error instanceof JsonQueryError) error.message += `\n${leftOut}`
    throw error
  }
}
