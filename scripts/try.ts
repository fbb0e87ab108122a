import { cpSync, globSync } from 'node:fs'
import { join } from 'node:path'
import { readText } from '../generators/files.ts'
import { KitError } from '../generators/kit-error.ts'
import { type Package, readPackage } from '../generators/package.ts'
import { Dsh, NOT_ASKED } from '../runtime/harness/dsh.ts'
import { packPackage } from './build/pack.ts'
import { type WrittenCall, interruption, readCallFlags } from './call-flags.ts'
import { showOutputOf } from './plugin-output.ts'

const OBSERVER = new URL('./try-observer.ts', import.meta.url).href
/** dsh prints the model's last words among the plugin's logs. */
const LAST_WORDS = 'dsh-kit-try-is-done'

export async function main(args: string[]): Promise<void> {
  const flags = readCallFlags('try', args)
  const pkg = await readPackage(flags.workspace, flags.folder)
  const call = flags.callOf(pkg)

  console.error(`1/3 Building and packing ${pkg.name}`)
  const tarball = await packPackage(pkg.folder, flags.workspace)
  const interrupted = interruption()
  const profile = flags.isWeb ? 'web' : 'headless'
  try {
    await using dsh = await Dsh.create(flags.dshOptions)
    console.error('2/3 Installing it into a throw-away DSH home')
    await dsh.install([tarball], profile)
    const file = join(dsh.home, 'outcome')
    dsh.patch(
      [...flags.rowsFor(pkg), { insert: [{ id: 'dsh-kit.try-observer', name: OBSERVER, config: { file } }] }],
      profile,
    )
    if (call && !flags.isWeb) {
      await callOnce(dsh, pkg, call, interrupted)
      if (readText(file) !== 'succeeded') process.exitCode = 1
      return
    }
    dsh.model.play(() => (dsh.model.isNewTurn ? call : undefined))
    await using web = await dsh.web({ openBrowser: flags.opensBrowser, onLine: showOutputOf(pkg) })
    console.error(`3/3 dsh web is at ${web.loginUrl} with a scripted model. Press Ctrl-C to stop.`)
    await interrupted
  } catch (error) {
    throw new KitError((error as Error).message, { cause: error })
  }
}

async function callOnce(dsh: Dsh, pkg: Package, call: WrittenCall, interrupted: Promise<unknown>): Promise<void> {
  console.error(`3/3 Running dsh, whose scripted model calls ${call.name} and receives:`)
  const show = showOutputOf(pkg)
  const transcript = dsh.model.play([call], LAST_WORDS)
  await using running = dsh.launch(['--profile', 'headless', 'Follow the script.'], (line) => {
    if (line !== LAST_WORDS) show(line.replace(LAST_WORDS, ''))
  })
  const exitCode = await Promise.race([running.ended, interrupted.then(() => undefined)])
  if (exitCode === undefined) throw new Error('Stopped.')
  if (exitCode !== 0) throw new Error('dsh stopped with the error above.')
  if (!transcript.first) throw new Error(NOT_ASKED)
  console.log(withLastingPaths(transcript.results[0] ?? '', dsh.home, pkg.workspace.root))
  if (JSON.stringify(transcript.last).includes('"image_url":'))
    console.error('The model also received the image itself.')
}

/** The files of a result are in the throw-away home. This copies them out, and names the copies in the text. */
function withLastingPaths(text: string, home: string, root: string): string {
  const kept = join(root, 'node_modules/.cache/dsh-kit/results')
  return globSync('plugin-data/*/results', { cwd: home }).reduce((rest, results) => {
    cpSync(join(home, results), kept, { recursive: true })
    return rest.replaceAll(join(home, results), () => kept)
  }, text)
}
