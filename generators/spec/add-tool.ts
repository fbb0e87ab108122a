// Adds a tool to the text of a spec. The author's lines are moved as they are, so comments and numbers stay as typed.
import { type YAMLMap, isMap, parseDocument } from 'yaml'
import { yamlText } from '../render/template.ts'
import { type Entry, entryOf } from './edit.ts'

const keyOf = ({ key }: Entry): string => String(key).toLowerCase()

/** `text` is that of a toolset. */
export function withTool(text: string, name: string, tool: object): string {
  return keepingLineEnds(text, (plain) => {
    const added = yamlText({ [name]: tool })
    const tools = entryOf(plain, 'tools')
    if (!tools) return `${plain}tools:\n${indented(added, 2)}`
    const first = isMap(tools.value) ? (tools.value.items[0] as Entry | undefined) : undefined
    if (!first)
      return `${plain.slice(0, tools.key.range[1])}:\n${indented(added, 2)}${plain.slice(endOf(plain, tools))}`
    const end = endOf(plain, tools)
    return plain.slice(0, end) + indented(added, columnOf(plain, first)) + plain.slice(end)
  })
}

/** Turns the spec of one tool into a toolset of that tool. `packageKeys` stay at the top, and the rest move under the tool. */
export function asToolset(text: string, name: string, packageKeys: readonly string[], moreKeys: object): string {
  return keepingLineEnds(text, (plain) => {
    const entries = (parseDocument(plain).contents as YAMLMap.Parsed).items
    const stays = new Set(packageKeys.map((key) => key.toLowerCase()))
    let start = plain.lastIndexOf('\n', entries[0]!.key.range[0]) + 1
    let top = plain.slice(0, start).replace(/(\$schema=.*\/)[\w-]+\.json/, '$1toolset.json')
    let tool = ''
    for (const entry of entries) {
      // The comments above a key go with it.
      const end = endOf(plain, entry)
      const lines = plain.slice(start, end)
      start = end
      if (keyOf(entry) === 'kind') top += 'kind: toolset\n'
      if (stays.has(keyOf(entry)) || keyOf(entry) === 'description') top += lines
      if (!stays.has(keyOf(entry))) tool += lines
    }
    const more = Object.keys(moreKeys).length > 0 ? yamlText(moreKeys) : ''
    return `${top}tools:\n  ${name}:\n${indented(tool + more, 4)}${plain.slice(start)}`
  })
}

/** Edits the text in block style with plain line ends, and gives back those that it had. */
function keepingLineEnds(text: string, edit: (plain: string) => string): string {
  const edited = edit(inBlockStyle(text.replace(/\r\n?/g, '\n').replace(/\n?$/, '\n')))
  return text.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited
}

/** Lines can be moved only where the spec and its tools are written one key to a line, from the margin. */
function inBlockStyle(text: string): string {
  const document = parseDocument(text, { intAsBigInt: true })
  const root = document.contents as YAMLMap.Parsed
  const tools = root.items.find((entry) => keyOf(entry) === 'tools')?.value
  const inFlow = [root, tools].filter((node) => isMap(node) && node.flow && node.items.length > 0) as YAMLMap[]
  if (inFlow.length === 0 && columnOf(text, root.items[0]!) === 0) return text
  for (const map of inFlow) map.flow = false
  return document.toString({ lineWidth: 0 })
}

function columnOf(text: string, { key }: Entry): number {
  return key.range[0] - text.lastIndexOf('\n', key.range[0]) - 1
}

/** The offset after the entry's last line. */
function endOf(text: string, { key, value }: Entry): number {
  return text.indexOf('\n', (value ?? key).range[1] - 1) + 1
}

function indented(lines: string, width: number): string {
  return lines.replace(/(^|\n)(?=[^\n])/g, `$1${' '.repeat(width)}`)
}
