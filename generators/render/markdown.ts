import type { PropertySpecs, ValueSpec } from '../../runtime/core/schema.ts'

function backticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0)
  return '`'.repeat(Math.max(least, longest + 1))
}

/** A code block that nothing in the text can close. */
export function fenced(text: string, language: string): string {
  const fence = backticksAround(text, 3)
  return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`
}

/** Text for a table cell or a heading, which shows as it was written. */
export function inline(text: string): string {
  return text
    .trim()
    .replace(/[\\`*_[\]<>|&~#$]/g, '\\$&')
    .replace(/\r\n?|\n/g, '<br>')
}

/** A code span for a table cell. */
export function code(text: string): string {
  const ticks = backticksAround(text, 1)
  const padding = ticks.length > 1 ? ' ' : ''
  return `${ticks}${padding}${text.replaceAll('|', '\\|').replace(/[\r\n]/g, ' ')}${padding}${ticks}`
}

/** As `inline`, but text in backticks stays code. */
export function withCodeSpans(text: string): string {
  const escaped = (piece: string): string => piece.replace(/\S(.*\S)?/s, inline)
  return text
    .trim()
    .split(/`([^`]+)`/)
    .map((piece, index) => (index % 2 === 1 ? code(piece) : escaped(piece)))
    .join('')
}

/** One row per property, nested ones included. */
export function propertyTable(properties: PropertySpecs): string {
  return ['| Name | Type | Default | Description |', '|---|---|---|---|', ...propertyRows(properties, '')].join('\n')
}

function propertyRows(properties: PropertySpecs, prefix: string): string[] {
  return Object.entries(properties).flatMap(([name, spec]) => {
    const unset = spec.required ? 'required' : ''
    const shown = spec.default === undefined ? unset : code(JSON.stringify(spec.default))
    const fallback = spec.secret ? 'secret' : shown
    return [
      `| ${code(prefix + name)} | ${code(typeName(spec))} | ${fallback} | ${inline(spec.description ?? '')} |`,
      ...propertyRows(spec.properties ?? {}, `${prefix}${name}.`),
      ...propertyRows(spec.items?.properties ?? {}, `${prefix}${name}[].`),
    ]
  })
}

function typeName(spec: ValueSpec): string {
  const options = spec.const === undefined ? spec.enum : [spec.const]
  const names = spec.oneOf?.map(typeName) ?? options?.map((option) => JSON.stringify(option))
  if (names) return names.join(' | ')
  return spec.items ? `list of ${typeName(spec.items)}` : (spec.type ?? 'json')
}
