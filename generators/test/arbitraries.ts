import * as fc from 'fast-check'

const TRAPS = [
  '"',
  "'",
  '`',
  '```',
  '\n',
  '\r\n',
  '\r',
  '\t',
  '{{x}}',
  '{{> banner}}',
  '*/',
  '/*',
  '${x}',
  '\\',
  '中文',
  '😀',
  '\u2028',
  ': ',
  ' #',
  '---',
  '<b>',
  '&amp;',
  '|',
  '$&',
  ' ',
  '\0',
  '\uFEFF',
  '\u0085',
]

/** Text made of what breaks quoting in code, YAML, Markdown and templates. */
export const awkwardText: fc.Arbitrary<string> = fc
  .array(
    fc.oneof(fc.constantFrom(...TRAPS), fc.string({ maxLength: 4 }), fc.string({ unit: 'binary', maxLength: 2 })),
    { maxLength: 8 },
  )
  .map((parts) => parts.join(''))

export const awkwardDescription: fc.Arbitrary<string> = awkwardText.filter((text) => /\S/.test(text))
