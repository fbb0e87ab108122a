import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { devNull } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { findWorkspace, packageDir } from '../../../../generators/workspace.ts'
import { Pipeline, type Plugin, TestRepository, tempFolder } from '../../../../runtime/testing/index.ts'
import { type Comparison, Timed, compare } from '../../measure.ts'
import { type Case, casesFor } from './cases.ts'
import type { Shape } from './make-repository.ts'

process.env.GIT_CONFIG_GLOBAL = devNull
const entry = pathToFileURL(join(packageDir(findWorkspace(), 'git'), 'lib/index.js'))
await using pipeline = await Pipeline.start()
await pipeline.load((await import(entry.href)) as Plugin)
using folder = tempFolder()

/** Git with its output read from a pipe and dropped. */
async function bareGit(cwd: string, args: readonly string[]): Promise<void> {
  const child = spawn('git', args, { cwd, stdio: ['ignore', 'pipe', 'pipe'] })
  child.stdout.resume()
  child.stderr.resume()
  const [status] = await once(child, 'close')
  if (status !== 0) throw new Error(`git ${args.join(' ')} failed.`)
}

async function measure(name: string, row: Case, options: Pick<Comparison, 'target' | 'rounds'>): Promise<void> {
  const workspace = join(folder.path, name, 'work')
  const timed = (run: () => Promise<void>) => async (): Promise<Timed> => {
    row.before?.()
    const start = performance.now()
    await run()
    const ms = performance.now() - start
    row.after?.()
    return new Timed(ms)
  }
  const ours = async (): Promise<void> => {
    const { error, value, text } = await pipeline.call(row.tool, row.args, { workspace })
    if (error || 'reason' in (value as object)) throw new Error(`${row.tool} failed: ${text}`)
  }
  const theirs = timed(() => bareGit(workspace, row.bare))
  await compare({ name: `git_${row.title}, ${name}`, beside: 'bare git', ours: timed(ours), theirs, ...options })
}

/** In a process of its own, because a large heap would slow every later spawn and count as the tools' memory. */
function make(name: string, shape: Shape): TestRepository {
  const args = [join(import.meta.dirname, 'make-repository.ts'), join(folder.path, name), JSON.stringify(shape)]
  execFileSync(process.execPath, args, { stdio: 'inherit' })
  return new TestRepository(join(folder.path, name, 'work'))
}

const worktree = join(folder.path, 'tree')
const [, , name = '', shapeText = ''] = process.argv
const shape = JSON.parse(shapeText) as Shape
const repository = make(name, shape)
if (shape.rewrite) {
  const options = { target: { ratio: 1.3 }, rounds: 5 }
  const diff = { rev: 'HEAD~1', patch: true }
  await measure(name, { title: 'diff with patch', tool: 'git_diff', args: diff, bare: ['diff', 'HEAD~1'] }, options)
  await measure(name, { title: 'show with patch', tool: 'git_show', args: { patch: true }, bare: ['show'] }, options)
  await measure(name, { title: 'show', tool: 'git_show', args: {}, bare: ['show', '--numstat'] }, { rounds: 5 })
} else if (shape.files < 1000) {
  for (const row of casesFor(repository, worktree)) await measure(name, row, { target: { addedMs: 5 }, rounds: 25 })
} else {
  // The two that are left out write or delete every file, which only times the disk.
  const rows = casesFor(repository, worktree).filter(({ title }) => !/^worktree (add|remove)/.test(title))
  for (const row of rows) await measure(name, row, { rounds: 3 })
}
