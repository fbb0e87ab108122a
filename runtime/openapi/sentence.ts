import { shorten } from '../core/text.ts'

const MAX_SENTENCE_LENGTH = 160

/** The start of a document's description, on one line and without its links and common tags. */
export function firstSentence(text: string): string {
  const paragraph = text.trim().split(/\n\s*\n/, 1)[0] ?? ''
  const plain = paragraph
    .slice(0, 1000)
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/<\/?(p|br|code|a|b|i|em|strong)\b[^<>]*>/g, '')
    .replace(/\s+/g, ' ')
    .trim()
  const end = /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?= )|[。！？]/.exec(plain)
  return shorten(end ? plain.slice(0, end.index + 1) : plain, MAX_SENTENCE_LENGTH)
}
