import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { shellWord } from '../../runtime/core/shell-word.ts'
import { tempFolder } from '../../runtime/harness/folder.ts'
import { KIT_ROOT } from '../files.ts'
import { TEXT, parseFlags } from '../flags.ts'
import { KitError } from '../kit-error.ts'
import { folderNameOf } from '../names.ts'
import { applyPlan, printPlan, settleWorkspace } from '../plan/apply.ts'
import { UnfinishedNote } from '../plan/unfinished.ts'
import { planWorkspace } from '../plan/workspace-plan.ts'
import { run } from '../programs.ts'
import { SCOPE_PATTERN } from '../workspace.ts'
import { Interview } from './ask.ts'
import { NEW_PACKAGE_FLAGS } from './new-package.ts'

const USAGE = `dsh-kit init <folder> [--scope S] [--yes] [--dry-run] [--no-install]

  --scope  the npm scope of your packages (default: the folder's name)`

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseFlags(args, USAGE, { ...NEW_PACKAGE_FLAGS, scope: TEXT }, 1)
  const interview = new Interview({ ...values, folder: positionals[0] })
  const noteIn = (folder: string): UnfinishedNote<true> => new UnfinishedNote(resolve(folder), ['init'])
  const problem = (folder: string): string | undefined => {
    if (statSync(folder, { throwIfNoEntry: false })?.isFile()) return takenProblem(folder)
    settleWorkspace(resolve(folder), args)
    return isNewOrEmpty(folder) || noteIn(folder).leftOver() ? undefined : takenProblem(folder)
  }
  const answers = await interview.ask([
    { flag: 'folder', positional: true, message: 'Folder for the new workspace', problem },
  ])
  const folder = String(answers.folder)
  const root = resolve(folder)
  const note = noteIn(folder)
  const isDryRun = Boolean(values['dry-run'])
  if (!note.leftOver()) {
    const scope = await askScope(interview, basename(root))
    interview.printEquivalent('dsh-kit init')
    const plan = planWorkspace(scope, await packKit())
    if (!isDryRun) applyPlan(root, note.addTo(plan, true))
    printPlan(plan, isDryRun)
  }
  if (isDryRun) return
  await setUp(root, !values['no-install']).finally(() => note.remove())
  console.log(`\nNext:\n  cd ${shellWord(folder)}\n  pnpm generate    (without pnpm: node scripts/kit.mjs generate)`)
}

async function askScope(interview: Interview, folderName: string): Promise<string> {
  const fallback = scopeProblem(folderName) ? folderNameOf(folderName) || undefined : folderName
  const { scope } = await interview.ask([
    { flag: 'scope', message: 'npm scope of your packages', fallback, problem: scopeProblem },
  ])
  return asScope(String(scope))
}

async function setUp(root: string, wantsInstall: boolean): Promise<void> {
  const isInRepository = await run('git', ['rev-parse', '--git-dir'], root).then(
    () => true,
    () => false,
  )
  if (!isInRepository)
    await run('git', ['init', '--initial-branch=main'], root, {
      remedy: 'The workspace is written; run git init in it.',
    })
  if (!wantsInstall) return
  console.log('Installing dependencies, the real dsh among them…')
  // It gets pnpm when that is missing.
  await run(process.execPath, ['scripts/kit.mjs', 'install', '--no-frozen-lockfile'], root, {
    remedy: 'The workspace is written; run node scripts/kit.mjs install in it to finish.',
  })
}

function asScope(text: string): string {
  return `@${text.replace(/^@/, '')}`
}

function scopeProblem(text: string): string | undefined {
  if (asScope(text) === '@deepseek-ai') return "@deepseek-ai is the host's own scope. Choose yours with --scope."
  return SCOPE_PATTERN.test(asScope(text))
    ? undefined
    : `${JSON.stringify(text)} is not an npm scope. Use lower-case letters, digits and hyphens, as in @acme.`
}

function isNewOrEmpty(folder: string): boolean {
  return !existsSync(folder) || readdirSync(folder).every((name) => name === '.git')
}

function takenProblem(folder: string): string {
  return `${folder} already exists and is not an empty folder. Choose another.`
}

/** The workspace keeps its own copy of the running kit, so it needs neither a registry nor the checkout. */
async function packKit(): Promise<{ file: string; content: Uint8Array }> {
  using scratch = tempFolder()
  // Packing builds a checkout. An installed kit is built already, and lacks the source.
  const isInstalled = !existsSync(join(KIT_ROOT, 'tsdown.config.ts'))
  await run('npm', ['pack', `--ignore-scripts=${isInstalled}`, '--pack-destination', scratch.path], KIT_ROOT)
  const [file] = readdirSync(scratch.path)
  if (!file) throw new KitError('npm pack wrote no tarball. Unset its dry-run setting, and run this again.')
  return { file, content: readFileSync(join(scratch.path, file)) }
}
