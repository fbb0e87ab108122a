import { mkdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { DrivenCall } from './driver.ts'
import { SoakHost, creating, shell } from './host.ts'

/** Past either, dsh is killed and the run fails. */
const CAP = { megabytes: 4000, ms: 180_000 }

interface Limit {
  readonly name: string
  readonly sizes: readonly [below: number, above: number]
  readonly call: (size: number, workspace: string) => DrivenCall
  /** What the text has above the limit, and not below. */
  readonly refusal: RegExp
}

const json = (args: object): DrivenCall => ({ name: 'json', arguments: args })
const nested = (depth: number): string => '['.repeat(depth) + ']'.repeat(depth)
const sized =
  (name: string) =>
  (size: number): DrivenCall => ({ name, arguments: { size } })

function jsonFile(size: number, workspace: string): DrivenCall {
  const row = `{"id":12345,"name":"${'some text '.repeat(8)}","tags":["a","b"]},`
  const path = join(workspace, 'big.json')
  writeFileSync(path, `[${row.repeat(Math.floor((Math.min(size, 256e6) - 3) / row.length))}0]`)
  if (size > 256e6) truncateSync(path, size)
  return json({ file: 'big.json', query: '[0].id' })
}

function yamlFile(size: number, workspace: string): DrivenCall {
  const row = `- id: 12345\n  name: ${'some text '.repeat(8)}\n  tags: [a, b]\n`
  writeFileSync(join(workspace, 'big.yaml'), row.repeat(Math.floor(size / row.length)))
  return json({ file: 'big.yaml', query: '[0].id' })
}

/** Each alias stands for a list and its 9,999 items. */
function aliasedFile(size: number, workspace: string): DrivenCall {
  const list = (item: string, count: number): string => `[${Array(count).fill(item).join(', ')}]`
  writeFileSync(join(workspace, 'big.yaml'), `a: &a ${list('1', 9999)}\nb: ${list('*a', size / 10_000)}\n`)
  return json({ file: 'big.yaml', query: 'b[0][0]' })
}

/** A shell command that removes a new folder, with as many files of as many bytes. */
function cleaned(workspace: string, count: number, bytes: number): DrivenCall {
  const folder = join(workspace, 'output')
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder)
  for (let index = 0; index < count; index++) {
    const file = join(folder, `${index}.bin`)
    writeFileSync(file, `${index}`)
    if (bytes > 0) truncateSync(file, bytes)
  }
  return shell('git clean -fd output')
}

function changedFile(size: number, workspace: string): DrivenCall {
  for (const file of ['big.json', 'big.yaml']) rmSync(join(workspace, file), { force: true })
  writeFileSync(join(workspace, 'note.txt'), 'a changed line\n'.repeat(size / 16))
  return { name: 'git_diff', arguments: { patch: true } }
}

const LIMITS: readonly Limit[] = [
  {
    name: 'json maxQueryLength',
    sizes: [1999, 2e6],
    call: (size) => json({ input: { ['k'.repeat(size)]: 1 }, query: 'k'.repeat(size) }),
    refusal: /maxQueryLength/,
  },
  {
    name: 'json maxPathDepth',
    sizes: [99, 600],
    call: (size) => json({ input: nested(200), query: '[0]'.repeat(size) }),
    refusal: /maxPathDepth/,
  },
  {
    name: 'json maxNesting',
    sizes: [255, 2e6],
    call: (size) => json({ input: nested(size), query: '[0]' }),
    refusal: /maxNesting/,
  },
  {
    name: 'json maxInputBytes',
    sizes: [9_999_990, 6e7],
    call: (size) => json({ input: `{"a":1,"b":"${'x'.repeat(size - 14)}"}`, query: 'a' }),
    refusal: /maxInputBytes/,
  },
  {
    name: 'json maxProjectionItems',
    sizes: [999_999, 3e6],
    call: (size) => json({ input: `[${'{},'.repeat(size - 1)}{}]`, query: '[*].a' }),
    refusal: /maxProjectionItems/,
  },
  { name: 'json maxFileBytes', sizes: [255_999_000, 2e10], call: jsonFile, refusal: /maxFileBytes/ },
  { name: 'json maxYamlBytes', sizes: [63_999_000, 2e8], call: yamlFile, refusal: /maxYamlBytes/ },
  { name: 'json maxAliasItems', sizes: [9_990_000, 1e9], call: aliasedFile, refusal: /maxAliasItems/ },
  {
    name: 'json maxTextLength',
    sizes: [39_990, 9e6],
    call: (size) => json({ input: { a: 'x'.repeat(size) }, query: 'a' }),
    refusal: /Cut after/,
  },
  { name: 'git maxOutputBytes', sizes: [24_000, 7e7], call: changedFile, refusal: /\bcut\b|not shown|more/i },
  {
    name: 'git snapshot, files',
    sizes: [49_000, 100_000],
    call: (size, workspace) => cleaned(workspace, size, 0),
    refusal: /unsaved-work/,
  },
  {
    name: 'git snapshotMaxMb',
    sizes: [1900, 100_000],
    call: (size, workspace) => cleaned(workspace, 1, size * 1e6),
    refusal: /unsaved-work/,
  },
  { name: 'imported API maxBytes', sizes: [63_999_999, 2e8], call: sized('pets_export'), refusal: /maxBytes/ },
  { name: 'custom tool timeoutMs', sizes: [29_000, 1e9], call: sized('busy'), refusal: /timeoutMs/ },
  { name: 'custom tool memoryLimitMb', sizes: [120, 100_000], call: sized('hoard'), refusal: /memoryLimitMb/ },
  { name: 'custom tool maxResultChars', sizes: [15_999, 5e7], call: sized('talk'), refusal: /maxResultChars/ },
  {
    name: 'custom tool maxCodeBytes',
    sizes: [65_535, 3e7],
    call: (size) => creating('long', 'return 1 //'.padEnd(size, 'x')),
    refusal: /maxCodeBytes/,
  },
]

/** Each stated limit, at its default, just below and far above, in the real dsh web. */
export async function soakLimits(): Promise<void> {
  await using host = await SoakHost.start({ 'note.txt': 'hello\n' }, ['.'], {
    'tool-git': { rules: { 'clean-force': 'allow' } },
  })
  await host.calls([
    creating('busy', 'for (const end = Date.now() + args.size; Date.now() < end; ); return 1'),
    creating('hoard', 'return Array.from({ length: args.size }, () => new Uint8Array(2 ** 20).fill(1)).length'),
    creating('talk', 'return "x".repeat(args.size)'),
  ])
  console.log('| Limit | Just below | Answered in | Far above | Stopped in |\n|---|---|---|---|---|')
  for (const { name, sizes, call, refusal } of LIMITS) {
    const cells = [name]
    for (const [index, size] of sizes.entries()) {
      const { text, cost } = await capped(host, call(size, host.dsh.workspace))
      const isRight = index === 0 ? !refusal.test(text) && !text.startsWith('Error: ') : refusal.test(text)
      if (!isRight) process.exitCode = 1
      cells.push(size.toLocaleString('en'), isRight ? cost : `**wrong**: ${text.slice(0, 200)}`)
    }
    console.log(`| ${cells.join(' | ')} |`)
  }
}

async function capped(host: SoakHost, call: DrivenCall): Promise<{ text: string; cost: string }> {
  const before = host.treeMb()
  const start = performance.now()
  let peak = before
  const watchdog = setInterval(() => {
    peak = Math.max(peak, host.treeMb())
    if (peak > CAP.megabytes || performance.now() - start > CAP.ms) process.kill(host.pid, 'SIGKILL')
  }, 10)
  const [text = ''] = await host.calls([call]).finally(() => clearInterval(watchdog))
  return { text, cost: `${Math.round(performance.now() - start)} ms, +${Math.round(peak - before)} MB` }
}
