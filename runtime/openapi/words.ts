// Cuts requests and documents into the terms that search compares.
import { stemmer } from 'stemmer'

const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}ー]+/gu
const IGNORED = new Set(
  'a an the of to for in on at by with from and or is are was be been this that these those it its as i we our you your please want need would like can could do does did have has had there how some about into so just'.split(
    ' ',
  ),
)

const stems = new Map<string, string>()

/** The stems of the words. Scripts with no spaces give each pair of neighbouring characters, and need no dictionary. */
export function termsOf(text: string): string[] {
  const normal = text.normalize('NFKC').replace(/\b(?:log|sign)(?:ged|ed|ging|ing)?[ -](in|out)\b/gi, 'log$1')
  const spaced = normal
    .replace(UNSPACED, ' ')
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, '$1 $2')
    .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1 $2')
  const words = spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]{2,}/gu) ?? []
  return [...words.filter((word) => !IGNORED.has(word)).map(stemOf), ...(normal.match(UNSPACED) ?? []).flatMap(pairsOf)]
}

function stemOf(word: string): string {
  const stem = stems.get(word) ?? stemmer(word)
  stems.set(word, stem)
  return stem
}

function pairsOf(run: string): string[] {
  const characters = [...run]
  return characters.length === 1
    ? characters
    : characters.slice(1).map((character, index) => characters[index] + character)
}
