import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { DEFAULT_LIMITS } from '../../../runtime/json/limits.ts'
import { Pipeline, type Plugin, tempFolder } from '../../../runtime/testing/index.ts'
import { Timed, compare } from '../measure.ts'
import { documentText, writeDocument } from './json/documents.ts'
import { parseOnly } from './json/parse-only.ts'

const EXPECTED = '"user 3"'
const LOOKUP = { label: 'path', args: { query: 'items[3].name' }, jq: '.items[3].name' }
const FILTER = {
  label: 'JMESPath filter',
  args: { query: 'items[?id == `3`].name | [0]', syntax: 'jmespath' },
  jq: '[.items[] | select(.id == 3).name][0]',
}

const plugin = (await import(String(new URL('../../../packages/json/lib/index.js', import.meta.url)))) as Plugin
using folder = tempFolder()
await using pipeline = await Pipeline.start({ workspace: folder.path })
await pipeline.ctx.plugin((await import('@deepseek-ai/dsh-fs-local')).default, {})
await pipeline.load(parseOnly)
let unload = await pipeline.load(plugin)

async function ask(args: object, tool = 'json', expected = EXPECTED): Promise<void> {
  const { text } = await pipeline.call(tool, args)
  if (!text.startsWith(expected)) throw new Error(`${tool} answered: ${text.slice(0, 200)}`)
}

async function jq(filter: string, file: string): Promise<Timed> {
  const start = performance.now()
  const { stdout } = await promisify(execFile)('jq', [filter, file])
  if (stdout.trim() !== EXPECTED) throw new Error(`jq answered: ${stdout}`)
  return new Timed(performance.now() - start)
}

/** Unloading ends the engine processes, so the time includes starting one. */
async function askFirst(args: object): Promise<Timed> {
  await unload()
  unload = await pipeline.load(plugin)
  const start = performance.now()
  await ask(args)
  return new Timed(performance.now() - start)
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
      theirs: () => ask({ input }, 'parse_only'),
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
    const runJq = async (): Promise<Timed> => jqRuns[jqRuns.push(await jq(query.jq, file)) - 1]!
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

// Every number of 16 digits or more must be checked for exactness, which jq 1.6 does not do.
const LONG_NUMBERS = {
  'a 17-digit float per record': (id: number) =>
    `"x":${Math.sin(id)},"email":"u${id}@example.com","tags":["a","bb"],"active":true`,
  'a 19-digit id per record': (id: number) =>
    `"x":${10n ** 18n + BigInt(id) * 7919n},"email":"u${id}@example.com","tags":["a","bb"],"active":true`,
  'nearly all 17-digit floats': (id: number) =>
    `"x":[${Array.from({ length: 20 }, (_, index) => Math.sin(id * 20 + index)).join()}]`,
}
for (const [name, fields] of Object.entries(LONG_NUMBERS)) {
  const record = (id: number): string => `{"name":"user ${id}",${fields(id)}}`
  const dense = join(folder.path, 'dense.json')
  writeDocument(dense, 50_000_000, record)
  await compare({
    name: `json, 50 MB file, path, first, ${name}`,
    beside: 'jq',
    ours: () => askFirst({ file: dense, ...LOOKUP.args }),
    theirs: () => jq(LOOKUP.jq, dense),
    target: { ratio: 1 / 2 },
    rounds: 3,
  })
}

const STALLS = {
  'first query of the 256 MB file': () => askFirst({ file, ...LOOKUP.args }),
  'the whole 256 MB file as the match': () => ask({ file }, 'json', '{"items":'),
  'the largest value from a file': () => ask({ file, query: 'items[:833]', syntax: 'jmespath' }, 'json', '[{'),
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
