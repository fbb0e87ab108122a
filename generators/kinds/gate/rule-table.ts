import type { Rule } from '../../../runtime/gate/guard.ts'
import { code, inline } from '../../render/markdown.ts'

export function ruleTable(rules: readonly Rule[]): string {
  const rows = rules.map(({ id, covers, loses, instead }) =>
    [code(id), covers.map(code).join('<br>'), withCodeSpans(loses), withCodeSpans(instead)].join(' | '),
  )
  return ['| Rule | Blocks | It would lose | Instead |', '|---|---|---|---|', ...rows.map((row) => `| ${row} |`)].join(
    '\n',
  )
}

function withCodeSpans(text: string): string {
  const escaped = (piece: string): string => piece.replace(/\S(.*\S)?/s, inline)
  return text
    .trim()
    .split(/`([^`]+)`/)
    .map((piece, index) => (index % 2 === 1 ? code(piece) : escaped(piece)))
    .join('')
}
