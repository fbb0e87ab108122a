// Changes one value in the text of a spec, and leaves the author's comments and layout as they are.
import { type Pair, type ParsedNode, isMap, isScalar, isSeq, parseDocument } from 'yaml'

export type Entry = Pair<ParsedNode, ParsedNode | null>

/** A top-level key, in any letter case, with its value. */
export function entryOf(text: string, key: string): Entry | undefined {
  const { contents } = parseDocument(text)
  if (!isMap(contents)) return undefined
  return contents.items.find(
    (entry) => isScalar(entry.key) && String(entry.key.value).toLowerCase() === key.toLowerCase(),
  )
}

/** The texts in the list under a top-level key. It works on a spec that is not valid. */
export function listIn(text: string, key: string): string[] {
  const list = entryOf(text, key)?.value
  return isSeq(list) ? list.items.map(String) : []
}

/** `word` must need no quotes in YAML. A new key goes after `name`. */
export function withWord(text: string, key: string, word: string): string {
  const value = entryOf(text, key)?.value
  if (value) return splice(text, value.range[0], value.range[1], word)
  const nameEnd = entryOf(text, 'name')?.value?.range[2] ?? text.length
  const newline = text.includes('\r\n') ? '\r\n' : '\n'
  return splice(text, nameEnd, nameEnd, `${text[nameEnd - 1] === '\n' ? '' : newline}${key}: ${word}${newline}`)
}

/** Replaces an item of a list or, without `replacement`, removes it. */
export function withItem(text: string, key: string, item: string, replacement: string | undefined): string {
  const entry = entryOf(text, key)
  const list = entry?.value
  if (!entry || !isSeq(list)) return text
  const node = list.items.find((other) => String(other) === item) as ParsedNode | undefined
  if (!node) return text
  if (replacement !== undefined) return splice(text, node.range[0], node.range[1], replacement)
  const others = list.items.filter((other) => other !== node)
  if (!list.flow && others.length > 0) return splice(text, text.lastIndexOf('\n', node.range[0]) + 1, node.range[2], '')
  return splice(text, entry.key.range[1], (list.flow ? list : node).range[1], `: [${others.join(', ')}]`)
}

function splice(text: string, start: number, end: number, inserted: string): string {
  return text.slice(0, start) + inserted + text.slice(end)
}
