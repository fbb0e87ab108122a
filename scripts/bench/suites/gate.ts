import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { checkCommand } from 'cc-safety-net/api'
import { KIT_ROOT } from '../../../generators/files.ts'
import { type Case, readCases } from '../../../runtime/gate/cases/cases.ts'
import { Playground } from '../../../runtime/gate/cases/playground.ts'
import { gitGuard } from '../../../runtime/gate/git/guard.ts'
import { inspect } from '../../../runtime/gate/inspect.ts'
import { StepRecorder } from '../../../runtime/git/shell/steps.ts'
import { Trace } from '../../../runtime/git/shell/trace.ts'
import { Pipeline, type Plugin, shellTool, tempFolder } from '../../../runtime/testing/index.ts'
import { Timed, compare, median } from '../measure.ts'

const MEGABYTE = 1_000_000
const LAST = '\ngit stash clear'

const repeated = (text: string, size: number): string => text.repeat(size / text.length)

/** Each ends in a destructive command, so a gate must read all of it. */
const SHAPES: Record<string, { shell: Case['shell']; make(size: number): string }> = {
  'many commands': { shell: 'bash', make: (size) => repeated('git add src/app.ts && git status -s\n', size) + LAST },
  'one heredoc': {
    shell: 'bash',
    make: (size) => `cat > notes.md <<EOF\n${repeated('Never git reset --hard in $PWD.\n', size)}EOF${LAST}`,
  },
  'many arguments': { shell: 'bash', make: (size) => `git add ${repeated('"src/app.ts" ', size)}${LAST}` },
  substitutions: { shell: 'bash', make: (size) => repeated('x=$(git log -1 | head -1); echo "$x"\n', size) + LAST },
  PowerShell: { shell: 'pwsh', make: (size) => repeated('git status | Select-String "$name"\n', size) + LAST },
}

using playground = new Playground()
using home = tempFolder()
// cc-safety-net reads its settings from the home folder.
process.env.HOME = home.path
const { workspace } = playground

async function start(...plugins: Plugin[]): Promise<Pipeline> {
  const pipeline = await Pipeline.start({ workspace })
  for (const plugin of [shellTool('bash'), shellTool('pwsh'), ...plugins]) await pipeline.load(plugin)
  return pipeline
}

await using gated = await start(await import(pathToFileURL(join(KIT_ROOT, 'packages/git-gate/lib/index.js')).href))
await using bare = await start()
// A refused call does less, so the baseline refuses the same commands, from a list.
const blocked = new Set<unknown>(
  [...readCases('basic'), ...readCases('composed')].flatMap(({ verdict, command }) =>
    verdict === 'block' ? command : [],
  ),
)
bare.ctx.tools.guard((exec) => (blocked.has((exec.arguments as Command).command) ? 'blocked' : undefined))

type Command = Pick<Case, 'command' | 'shell'>
const isBlocked = async (pipeline: Pipeline, { shell, command }: Command): Promise<boolean> =>
  (await pipeline.call(shell, { command })).error !== undefined
const peerBlocks = ({ command }: Command): boolean => checkCommand({ command, cwd: workspace }).kind === 'deny'

async function timeOf(run: () => unknown): Promise<number> {
  const begin = performance.now()
  await run()
  return performance.now() - begin
}

async function medianOver(cases: readonly Command[], measure: (each: Command) => Promise<number>): Promise<Timed> {
  const times: number[] = []
  for (const each of cases) times.push(await measure(each))
  return new Timed(median(times))
}

const withGate = (each: Command): Promise<number> => timeOf(() => isBlocked(gated, each))
const withoutGate = (each: Command): Promise<number> => timeOf(() => isBlocked(bare, each))

/** A command that passes and may write gets a snapshot, which has a suite of its own. */
function needsNoSnapshot({ command, shell, verdict }: Case): boolean {
  const recorder = new StepRecorder()
  inspect(gitGuard(undefined, recorder), command, shell === 'pwsh' ? 'powershell' : 'bash', { cwd: workspace })
  return verdict === 'block' || new Trace(recorder.steps).reaches.length === 0
}
const everyday = readCases('basic').filter(needsNoSnapshot)

for (const [name, cases] of [
  ['everyday commands', everyday],
  ['composed commands', readCases('composed').filter(needsNoSnapshot)],
] as const) {
  for (const each of cases) {
    if ((await isBlocked(gated, each)) !== (each.verdict === 'block')) throw new Error(`Wrong verdict: ${each.command}`)
  }
  await compare({
    name: `gate, median of ${cases.length} ${name}, time added to a call`,
    beside: 'cc-safety-net',
    ours: () => medianOver(cases, async (each) => (await withGate(each)) - (await withoutGate(each))),
    theirs: () => medianOver(cases, (each) => timeOf(() => peerBlocks(each))),
    target: { ratio: 1 / 20 },
    rounds: cases.length > 200 ? 5 : 25,
  })
}

await compare({
  name: 'gate, median of the everyday commands, whole call',
  beside: 'the same call with no gate',
  ours: () => medianOver(everyday, withGate),
  theirs: () => medianOver(everyday, withoutGate),
  target: { addedMs: 0.05 },
})

for (const [name, { shell, make }] of Object.entries(SHAPES)) {
  const [whole, tenth] = [
    { shell, command: make(MEGABYTE) },
    { shell, command: make(MEGABYTE / 10) },
  ]
  const ours = async (): Promise<void> => {
    const { text } = await gated.call(shell, { command: whole.command })
    if (!text.includes('matched `git stash clear`\n')) throw new Error(`Wrong verdict on ${name}: ${text}`)
  }
  await compare({
    name: `gate, 1 MB command, ${name}`,
    beside: 'ten commands of 100 kB',
    ours,
    theirs: async () => {
      for (let count = 0; count < 10; count++) await isBlocked(gated, tenth)
    },
    target: { ratio: 2 },
    rounds: 3,
  })
  const isRead = !peerBlocks({ shell, command: whole.command.slice(0, -LAST.length) })
  await compare({
    name: `gate, 1 MB command, ${name}`,
    beside: isRead ? 'cc-safety-net' : 'cc-safety-net, which refuses it even when harmless',
    ours,
    theirs: () => peerBlocks(whole),
    rounds: 1,
  })
}
