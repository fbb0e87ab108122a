import { closeSync, openSync, writeSync } from 'node:fs'

export interface Question {
  readonly label: string
  readonly query: string
  /** The arguments that ask the same of the peer. */
  readonly peer: string[]
  /** How the answer starts. A peer that rounds is held to the first 15 characters. */
  readonly expected: string
  readonly hasTarget?: boolean
}

export interface Shape {
  readonly name: string
  readonly file: string
  readonly megabytes: number
  /** What stands before, between and after the records. */
  readonly frame: [string, string, string]
  readonly record: (id: number) => string
  readonly questions: Question[]
}

const ITEMS: Shape['frame'] = ['{"items":[', ',', ']}']
const longId = (id: number): string => String(10n ** 18n + BigInt(id) * 7919n)
const floats = (id: number, count: number): number[] =>
  Array.from({ length: count }, (_, at) => Math.sin(id * count + at))

function lookup(label: string, query: string, expected: unknown): Question {
  return { label, query, peer: [`.${query}`], expected: String(expected), hasTarget: true }
}

export const SHAPES: Shape[] = [
  {
    name: 'nearly all 17-digit floats',
    file: 'floats.json',
    megabytes: 50,
    frame: ITEMS,
    record: (id) => `{"name":"user ${id}","x":[${floats(id, 20).join()}]}`,
    questions: [
      lookup('a string', 'items[3].name', '"user 3"'),
      lookup('a float', 'items[90000].x[1]', floats(90_000, 20)[1]),
      {
        label: 'the sum of all',
        query: 'sum(items[*].sum(x)) < `9`',
        peer: ['[.items[].x[]] | add < 9'],
        expected: 'true',
      },
    ],
  },
  {
    name: 'a 19-digit id per record',
    file: 'ids.json',
    megabytes: 50,
    frame: ITEMS,
    record: (id) =>
      `{"name":"user ${id}","id":${longId(id)},"email":"u${id}@example.com","tags":["a","bb"],"active":true}`,
    questions: [
      lookup('a string', 'items[3].name', '"user 3"'),
      {
        label: 'a filter on the id',
        query: `items[?id == \`${longId(400_000)}\`].id | [0]`,
        peer: [`.items[] | select(.id == ${longId(400_000)}).id`],
        expected: longId(400_000),
        hasTarget: true,
      },
    ],
  },
  {
    name: 'indented, with Chinese text and NaN',
    file: 'python.json',
    megabytes: 50,
    frame: ITEMS,
    record: (id) =>
      JSON.stringify(
        { 标题: `第 ${id} 篇："你好"`, loss: id % 50 ? Math.cos(id) : 0, meta: { tags: ['甲', '乙'] } },
        null,
        4,
      ).replace(': 0,', ': NaN,'),
    questions: [lookup('a float', 'items[7].loss', Math.cos(7))],
  },
  {
    name: 'one object with a key per record',
    file: 'lock.json',
    megabytes: 50,
    frame: ['{', ',', '}'],
    record: (id) =>
      `"p${id}":{"version":"1.${id}.0","integrity":"sha512-${longId(id).repeat(4)}","needs":{"p${id >> 1}":"^1"}}`,
    questions: [
      lookup('a string', 'p9.version', '"1.9.0"'),
      { label: 'a count of the keys', query: 'length(@) > `9`', peer: ['length > 9'], expected: 'true' },
    ],
  },
  {
    name: 'JSON Lines',
    file: 'app.jsonl',
    megabytes: 50,
    frame: ['', '\n', '\n'],
    record: (id) => `{"ns":${longId(id)},"status":${id === 7 ? 502 : 200},"msg":"GET /items/${id} took ${id % 97} ms"}`,
    questions: [
      {
        label: 'a filter',
        query: '[?status >= `500`].ns | [0]',
        peer: ['select(.status >= 500).ns'],
        expected: longId(7),
        hasTarget: true,
      },
    ],
  },
  {
    name: 'YAML',
    file: 'large.yaml',
    megabytes: 10,
    frame: ['items:\n', '', ''],
    record: (id) =>
      `  - name: user ${id}\n    id: ${id}\n    score: ${id / 8}\n    tags: [a, bb]\n    address:\n      city: "Town ${id}"\n`,
    questions: [lookup('a number', 'items[3].score', 3 / 8)],
  },
]

/** In pieces, so that the benchmark's own heap stays out of the memory figures. */
export function writeShape(path: string, { megabytes, frame: [start, between, end], record }: Shape): void {
  const descriptor = openSync(path, 'w')
  for (let id = 0, bytes = 0; bytes < megabytes * 1e6; id += 1000) {
    const records = Array.from({ length: 1000 }, (_, at) => record(id + at))
    bytes += writeSync(descriptor, (id === 0 ? start : between) + records.join(between))
  }
  writeSync(descriptor, end)
  closeSync(descriptor)
}
