import assert from 'node:assert'
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { descendantsOf, residentMb } from '../process-tree.ts'
import type { DrivenCall } from './driver.ts'
import { type Settings, SoakHost, creating, shell, until } from './host.ts'
import { GIT_SETTINGS, REPOSITORY, loseAndUndo, snapshotsMb } from './lost-work.ts'

const ROUNDS = 100
const DATA = JSON.stringify(
  Array.from({ length: 30_000 }, (_, id) => ({ id, name: `row ${id} of the soak's data file` })),
)

const FILES = { 'data.json': DATA, 'note.txt': 'hello', '.gitignore': REPOSITORY, [`${REPOSITORY}/draft.txt`]: 'Empty' }

/** Every plugin's config differs from round to round, so that setting it reloads them all. */
function settingsOf(round: number): Settings {
  const timeoutMs = 60_000 + round
  return {
    'dsh-custom-tool': { timeoutMs: 1000, maxResultChars: 16_000 + round },
    'tool-json': { timeoutMs },
    'tool-git': { ...GIT_SETTINGS, timeoutMs },
    'dsh-tool-notes': { file: `${'./'.repeat(round)}notes.db` },
    'scratch-pets': { askBefore: 'destroy', allowHosts: [`round-${round}.invalid`] },
  }
}

type Expected = readonly [call: DrivenCall, text: RegExp]

/** A hundred calls, each with the text that it must give. */
function mixOf(round: number): Expected[] {
  const times = (count: number, make: (index: number) => Expected): Expected[] =>
    Array.from({ length: count }, (_, index) => make(index))
  const call = (name: string, args: object = {}, abortAfterMs?: number): DrivenCall => ({
    name,
    arguments: args,
    abortAfterMs,
  })
  return [
    ...times(26, (n) => [call('double', { n }), new RegExp(`^${n * 2}$`)]),
    ...times(8, () => [call('read_note'), /^hello$/]),
    ...times(14, (n) => [call('json', { input: { list: [n] }, query: 'list[0]' }), new RegExp(`^${n}$`)]),
    ...times(6, (n) => [
      call('json', { file: 'data.json', query: `[?id==\`${n}\`].id | [0]`, syntax: 'jmespath' }),
      new RegExp(`^${n}$`),
    ]),
    ...times(8, () => [call('git_status'), /clean/i]),
    ...times(8, () => [call('git_log'), /Start/]),
    ...times(6, () => [shell('git reset --hard'), /reset-hard/]),
    ...times(3, (n) => [call('notes_add', { text: `Note ${n} of round ${round}` }), /^\d+$/]),
    ...times(2, () => [call('notes_find', { text: 'first' }), /The first note/]),
    ...times(3, (n) => [call('pets_get_pet', { id: n + 1 }), new RegExp(`Pet ${n + 1}`)]),
    [call('pets_add_pet', { body: { name: `Rex ${round}` } }), new RegExp(`Rex ${round}`)],
    [call('pets_get_pet', { id: 0 }), /404[^]*No such pet/],
    [call('pets_token'), /\[PETS_TOKEN\]/],
    [call('pets_stall', {}, 200), /cancel|abort/i],
    [call('pets_drop'), /^Error: .*(closed|broke|terminated)/],
    [call('git_undo', { repoDir: REPOSITORY, list: true }), /changed: |No change is saved/],
    [call('spin'), /timeoutMs/],
    [call('spin', {}, 20), /cancel|abort/i],
    [call('wait', {}, 20), /cancel|abort/i],
    [call('fail'), /on purpose/],
    [call('git_show', { patch: true }, 2), /cancel|abort|Start/i],
    [call('json', { file: 'data.json', query: 'sort_by(@, &name)[0].id', syntax: 'jmespath' }, 2), /cancel|abort|^0$/i],
    [call('json', { input: '{', query: 'a' }), /line 1/],
    [call('custom_tools_list'), /double/],
    [creating('rewritten', `return ${round}`), /rewritten/],
    round % 2 === 0
      ? [creating(`kept_${round}`, `return ${round}`), /kept_/]
      : [call(`kept_${round - 1}`), new RegExp(`^${round - 1}$`)],
  ]
}

function killSandboxChildren(host: SoakHost): number {
  return descendantsOf(host.pid).filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('sandbox-child') && process.kill(pid, 'SIGKILL')
    } catch {
      // It ended by itself.
      return false
    }
  }).length
}

/** 10,000 calls in the real dsh web, beside which work is lost and restored. Every answer is checked; only a call that a kill or a reload hit may fail. */
export async function soakMixedCalls(): Promise<void> {
  await using host = await SoakHost.start(FILES, ['.', REPOSITORY], settingsOf(0))
  await host.calls([
    creating('double', 'return args.n * 2'),
    creating('read_note', 'return fs.readFile("note.txt")', 'workspace'),
    creating('spin', 'for (;;) {}'),
    creating('wait', 'await new Promise((done) => setTimeout(done, 900)); return 1'),
    creating('fail', 'throw new Error("on purpose")'),
    { name: 'notes_add', arguments: { text: 'The first note' } },
  ])
  const totals = { killed: 0, interrupted: 0, restored: 0 }
  const noteIds: number[] = []
  console.log(
    '| Calls | Heap after GC | dsh resident | With children | Open files | Children | Reloads | Children killed | Calls that these hit | Losses undone | Snapshot store |\n|---|---|---|---|---|---|---|---|---|---|---|',
  )

  for (let round = 0; round < ROUNDS; round++) {
    const mix = mixOf(round)
    const { loads } = await host.vitals()
    const [isKilling, isReloading, isChatting] = [3, 5, 7].map((step) => round % 10 === step)
    const calls = mix.map(([call]) => call)
    const running = isChatting ? host.chat(calls.filter((call) => call.abortAfterMs === undefined)) : host.calls(calls)
    const aborted = isChatting ? host.calls(calls.filter((call) => call.abortAfterMs !== undefined)) : undefined
    const losing = loseAndUndo(host, round, isReloading === true)
    if (isKilling) totals.killed += killSandboxChildren(await sleep(40, host))
    if (isReloading) host.configure(settingsOf(round))
    const [texts, abortedTexts = [], isRestored] = await Promise.all([running, aborted, losing])
    totals[isRestored ? 'restored' : 'interrupted']++
    for (const [call, expected] of mix) {
      const text = (isChatting && call.abortAfterMs !== undefined ? abortedTexts : texts).shift() ?? ''
      if (call.name === 'notes_add' && expected.test(text)) noteIds.push(Number(text))
      if (expected.test(text)) continue
      assert(
        (isKilling || isReloading) && text.startsWith('Error: '),
        `Round ${round}: ${JSON.stringify(call)} gave ${text}`,
      )
      totals.interrupted++
    }
    if (isReloading) await until(async () => (await host.vitals()).loads > loads)
    if (round === 9 || round % 20 === 19) {
      const now = await host.vitals()
      const megabytes = [now.heapMb, residentMb(host.pid), host.treeMb()].map((size) => `${Math.round(size)} MB`)
      console.log(
        `| ${[(round + 1) * mix.length, ...megabytes, now.handles, descendantsOf(host.pid).length, now.loads - 1, totals.killed, totals.interrupted, totals.restored, `${snapshotsMb(host).toFixed(1)} MB`].join(' | ')} |`,
      )
    }
  }

  const children = descendantsOf(host.pid)
  await host.restart()
  const kept = Array.from({ length: ROUNDS / 2 }, (_, index) => index * 2)
  assert.deepEqual(await host.calls(kept.map((round) => ({ name: `kept_${round}`, arguments: {} }))), kept.map(String))
  const [notes = ''] = await host.calls([{ name: 'notes_find', arguments: { text: 'of round' } }])
  const foundIds = new Set((JSON.parse(notes) as { id: number }[]).map(({ id }) => id))
  assert.deepEqual(
    noteIds.filter((id) => !foundIds.has(id)),
    [],
  )
  await until(() => children.every((pid) => residentMb(pid) === 0))
  console.log(
    `\nAfter a restart all ${kept.length} tools stored on the way answer, all ${noteIds.length} notes are there, and no earlier child is left.`,
  )
}
