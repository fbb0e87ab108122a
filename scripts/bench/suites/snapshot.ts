// What the snapshot adds to a shell command. The stand-in shell times the command itself, and that is taken off.
import { execFile, execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { devNull } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { KIT_ROOT } from '../../../generators/files.ts'
import { Pipeline, type Plugin, TestRepository, tempFolder } from '../../../runtime/testing/index.ts'
import { Timed, compare } from '../measure.ts'
import { fileName } from './git/cases.ts'

const run = promisify(execFile)
const CHANGED = 8
const TICK_MS = 10

using folder = tempFolder()
Object.assign(process.env, { DSH_HOME: join(folder.path, 'home'), GIT_CONFIG_GLOBAL: devNull })
const shape = JSON.stringify({ files: 50_000, commits: 2 })
execFileSync(process.execPath, [join(import.meta.dirname, 'git/make-repository.ts'), folder.path, shape])
const repository = new TestRepository(join(folder.path, 'work'))
const cwd = repository.path
// Git reads again every file that is as new as the index.
await delay(1100)
repository.git('update-index', '--really-refresh', '--force-write-index')

/** The CPU time of this process and of its finished children. Only Linux tells the second. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage()
  const [childUser, childSystem] = readFileSync('/proc/self/stat', 'utf8').split(') ')[1]!.split(' ').slice(13)
  return (user + system) / 1000 + (Number(childUser) + Number(childSystem)) * TICK_MS
}

let clock = (): number => performance.now()
let spentInShell = 0

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = clock()
  await work()
  return clock() - start
}

const shell: Plugin = {
  inject: ['tools'],
  apply: (ctx) =>
    ctx.tools.register({
      name: 'bash',
      description: 'Runs a command.',
      parameters: { type: 'object' },
      output: { schema: { type: 'null' }, render: () => [] },
      async execute(args) {
        spentInShell = await timeOf(() => run('sh', ['-c', (args as { command: string }).command], { cwd }))
        return null
      },
    }),
}

await using pipeline = await Pipeline.start({ workspace: cwd })
await pipeline.load(shell)
const gate = (await import(pathToFileURL(join(KIT_ROOT, 'packages/git-gate/lib/index.js')).href)) as Plugin
await pipeline.load(gate, { destructivePolicy: 'allow' })

let round = 0
async function addedTo(command: string): Promise<Timed> {
  round++
  repository.write(Object.fromEntries(Array.from({ length: CHANGED }, (_, n) => [fileName(n), `edit ${round}\n`])))
  if (command.startsWith('git stash pop')) repository.git('stash', '--quiet')
  const whole = await timeOf(async () => {
    const { error } = await pipeline.call('bash', { command, description: 'Measure' })
    if (error) throw new Error(error)
  })
  return new Timed(whole - spentInShell)
}

/** Each with the most that it may add, as a share of a status. */
const TARGETS = {
  'git status': 0.05,
  'git tag -f v1': 0.1,
  'git add -u': 1.5,
  'git commit -qam next': 1.5,
  'git reset -q --hard': 1.5,
  'git diff | git apply -R': 1.5,
  'git stash pop -q': 1.5,
}
for (const measure of process.platform === 'linux' ? ['time', 'CPU time'] : ['time']) {
  if (measure === 'CPU time') clock = cpuMs
  for (const [command, ratio] of Object.entries(TARGETS)) {
    await compare({
      name: `snapshot, 50,000 files with ${CHANGED} changed, ${measure} added to \`${command.replace('|', '\\|')}\``,
      beside: 'git status',
      ours: () => addedTo(command),
      theirs: async () => new Timed(await timeOf(() => run('git', ['status'], { cwd }))),
      target: { ratio },
      rounds: 5,
    })
  }
}
