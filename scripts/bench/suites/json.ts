import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { DEFAULT_LIMITS } from '../../../runtime/json/limits.ts'
import { Pipeline, tempFolder } from '../../../runtime/testing/index.ts'
import { Timed, compare } from '../measure.ts'
import { documentText, writeDocument } from './json/documents.ts'
import { loadJsonTool, runPeer } from './json/loaded-tool.ts'
import { parseOnly } from './json/parse-only.ts'

const EXPECTED = '"user 3"'
const LOOKUP = { label: 'path', args: { query: 'items[3].name' }, jq: '.items[3].name' }
const FILTER = {
  label: 'JMESPath filter',
  args: { query: 'items[?id == `3`].name | [0]', syntax: 'jmespath' },
  jq: '[.items[] | select(.id == 3).name][0]',
}

using folder = tempFolder()
await using pipeline = await Pipeline.start({ workspace: folder.path })
await pipeline.load(parseOnly)
const tool = await loadJsonTool(pipeline)
const ask = (args: object, expected = EXPECTED): Promise<void> => tool.ask(args, expected)
const askFirst = (args: object): Promise<Timed> => tool.askFirst(args, EXPECTED)

async function askParseOnly(input: string): Promise<void> {
  const { text } = await pipeline.call('parse_only', { input })
  if (text !== EXPECTED) throw new Error(`parse_only answered: ${text.slice(0, 200)}`)
}

async function longestStall(run: () => Promise<unknown>): Promise<Timed> {
  const delay = monitorEventLoopDelay({ resolution: 1 })
  delay.enable()
  await sleep(5)
  await run()
  await sleep(5)
  delay.disable()
  return new Timed(delay.max / 1e6)
}

for (const [size, bytes] of Object.entries({ '1 kB': 1000, '900 kB': 900_000 })) {
  const input = documentText(bytes)
  for (const query of [LOOKUP, FILTER]) {
    await compare({
      name: `json, ${size} string, ${query.label}`,
      beside: 'a tool that only calls JSON.parse',
      ours: () => ask({ input, ...query.args }),
      theirs: () => askParseOnly(input),
      target: bytes > 1000 && query === LOOKUP ? { ratio: 1.3 } : undefined,
      rounds: 101,
    })
  }
}

const FILES = [
  { size: '1 MB', bytes: 1_000_000, rounds: 9 },
  { size: '50 MB', bytes: 50_000_000, rounds: 3, first: { ratio: 1 / 2 }, further: { ratio: 1 / 20 } },
  { size: '256 MB', bytes: DEFAULT_LIMITS.maxFileBytes, rounds: 1 },
]
const file = join(folder.path, 'document.json')
for (const { size, bytes, rounds, first, further } of FILES) {
  writeDocument(file, bytes)
  for (const query of [LOOKUP, FILTER]) {
    const [name, args] = [`json, ${size} file, ${query.label}`, { file, ...query.args }]
    // jq keeps nothing between runs, so both rows use the same ones.
    const jqRuns: Timed[] = []
    const runJq = async (): Promise<Timed> => jqRuns[jqRuns.push(await runPeer('jq', [query.jq, file], EXPECTED)) - 1]!
    const row = { beside: 'jq', rounds }
    await compare({ ...row, name: `${name}, first`, ours: () => askFirst(args), theirs: runJq, target: first })
    await compare({
      ...row,
      name: `${name}, further`,
      ours: () => ask(args),
      theirs: () => jqRuns.shift(),
      target: further,
    })
  }
}

const STALLS = {
  'first query of the 256 MB file': () => askFirst({ file, ...LOOKUP.args }),
  'the whole 256 MB file as the match': () => ask({ file }, '{"items":'),
  'the largest value from a file': () => ask({ file, query: 'items[:833]', syntax: 'jmespath' }, '[{'),
  '10 MB string': () => ask({ input: largestInput, ...LOOKUP.args }),
}
const largestInput = documentText(DEFAULT_LIMITS.maxInputBytes)
for (const [name, run] of Object.entries(STALLS)) {
  await compare({
    name: `json, longest event-loop stall, ${name}`,
    beside: 'an idle host',
    ours: () => longestStall(run),
    theirs: () => longestStall(() => sleep(50)),
    target: { addedMs: 50 },
    rounds: name.startsWith('first') ? 1 : 5,
  })
}
