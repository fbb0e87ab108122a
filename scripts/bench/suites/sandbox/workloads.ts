import { BODIES, csvOf, rowsOf } from './bodies.ts'

export type Workload = readonly [name: string, code: string, args?: object]

const scattered = (index: number): number => (index * 2_654_435_761) % 2 ** 32
const many = <Item>(length: number, make: (random: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(scattered(index + 1)))
const words = (count: number): string[] => many(count, (random) => (random % 50_000).toString(36))

/** Together, these have a target for their geometric mean. */
export const EVERYDAY: readonly Workload[] = [
  ['return 1', 'return 1'],
  ['total 100,000 CSV rows', BODIES.csv, { csv: csvOf(3.5e6) }],
  [
    'edit distance of 2,100 characters',
    `let above = Array.from({ length: args.b.length + 1 }, (_, n) => n)
for (let i = 1; i <= args.a.length; i++) {
  const row = [i]
  for (let j = 1; j <= args.b.length; j++)
    row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (args.a[i - 1] === args.b[j - 1] ? 0 : 1))
  above = row
}
return above.at(-1)`,
    { a: words(700).join(' ').slice(0, 2100), b: words(1400).join(' ').slice(-2100) },
  ],
  [
    'CRC of 2 MB, bit by bit',
    `let crc = -1
for (let i = 0; i < 2e6; i++) {
  crc ^= i & 255
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1))
}
return ~crc >>> 0`,
  ],
  [
    'a regular expression over 50,000 lines',
    `const counts = {}
for (const [, status] of args.log.matchAll(/"GET \\S+" (\\d{3})/g)) counts[status] = (counts[status] ?? 0) + 1
return counts`,
    { log: many(50_000, (random) => `10.0.0.${random % 255} "GET /p/${random}" ${200 + (random % 5)}`).join('\n') },
  ],
  [
    'sort 20,000 names with localeCompare',
    'return args.names.sort((a, b) => a.localeCompare(b)).slice(0, 5)',
    { names: words(20_000) },
  ],
  [
    'parse 20,000 dates',
    'return args.dates.reduce((sum, text) => sum + new Date(text).getUTCDay(), 0)',
    { dates: many(20_000, (random) => new Date(random * 400).toISOString()) },
  ],
  ['5,000 toLocaleString calls', 'return Array.from({ length: 5000 }, (_, n) => (n * 1e3).toLocaleString()).at(-1)'],
]

/** Other shapes: much allocation, much waiting, and many small calls of the globals that the child answers. */
export const OTHERS: readonly Workload[] = [
  [
    'build and walk 2,000 trees',
    `const tree = (depth) => (depth ? { left: tree(depth - 1), right: tree(depth - 1) } : {})
const size = (node) => (node.left ? 1 + size(node.left) + size(node.right) : 1)
let total = 0
for (let n = 0; n < 2000; n++) total += size(tree(10))
return total`,
  ],
  [
    'count 300,000 words',
    `const counts = new Map()
for (const word of args.text.split(/\\s+/)) counts.set(word, (counts.get(word) ?? 0) + 1)
return [...counts].sort((a, b) => b[1] - a[1]).slice(0, 10)`,
    { text: words(300_000).join(' ') },
  ],
  ['a BigInt factorial', 'let n = 1n; for (let k = 2n; k < 10000n; k++) n *= k; return String(n).length'],
  ['300,000 awaits', 'let sum = 0; for (let n = 0; n < 3e5; n++) sum += await n; return sum'],
  [
    '1,000 timers',
    'return (await Promise.all(Array.from({ length: 1000 }, () => new Promise((done) => setTimeout(done))))).length',
  ],
  [
    '10,000 rows with dates out',
    'return Array.from({ length: 1e4 }, (_, id) => ({ id, at: new Date(id), note: undefined }))',
  ],
  ['clone 1 MB of rows', 'return structuredClone(args.rows).length', { rows: rowsOf(1e6) }],
  [
    'take 20,000 URLs apart',
    `return args.urls.filter((text) => { const url = new URL(text); return url.hostname.length + url.searchParams.get('q').length > 15 }).length`,
    { urls: words(20_000).map((word) => `https://${word}.example/a/b?page=2&q=${word}+x`) },
  ],
  [
    'encode and decode 50,000 words',
    `const [encoder, decoder] = [new TextEncoder(), new TextDecoder()]
return args.words.filter((word) => decoder.decode(encoder.encode(word)) === atob(btoa(word))).length`,
    { words: words(50_000) },
  ],
  ['5,000 console lines', `for (let n = 0; n < 5000; n++) console.log('row', n, { n }); return 0`],
]
