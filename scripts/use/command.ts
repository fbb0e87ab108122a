// Builds packages and installs them into the user's own dsh.
import { hash } from 'node:crypto'
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dshHomeFrom } from '../../generators/dsh-home.ts'
import { readText } from '../../generators/files.ts'
import { TEXT, hasTerminal, parseFlags } from '../../generators/flags.ts'
import { mapInParallel } from '../../generators/in-parallel.ts'
import { KitError } from '../../generators/kit-error.ts'
import { type Package, readPackages } from '../../generators/package.ts'
import { checkRowIdsDiffer } from '../../generators/plan/row-id.ts'
import { findWorkspace, resolveFolder } from '../../generators/workspace.ts'
import { shellWord } from '../../runtime/core/shell-word.ts'
import { execDsh } from '../../runtime/harness/dsh-process.ts'
import { writeFiles } from '../../runtime/harness/folder.ts'
import { buildPackages } from '../build/build.ts'
import { packPackage } from '../build/pack.ts'
import { interruption } from '../call-flags.ts'
import { Backup } from './backup.ts'
import { checkBoot } from './boot.ts'
import { BUILDS, undoInterruptedRuns } from './interrupted.ts'
import { type Rival, adoptedPatch, findRivals, patchFilesOf } from './rivals.ts'
import { type UsersDsh, findUsersDsh } from './users-dsh.ts'

const USAGE = `pnpm use <package>... [--profile P] [--dsh-home D] [--dsh P] [--yes]

  --profile   the profile to install into (default: web)
  --dsh-home  dsh's home (default: $DSH_HOME, then ~/.dsh)
  --dsh       your dsh, as a path or a name on PATH (default: dsh on PATH, then the one that last used the home)
  --yes       replace a plugin that has the same row, without asking`

const FLAGS = { profile: TEXT, 'dsh-home': TEXT, dsh: TEXT, yes: { type: 'boolean', short: 'y' } } as const

interface Build {
  readonly pkg: Package
  readonly tarball: Uint8Array
}

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseFlags(args, USAGE, FLAGS, Infinity)
  if (positionals.length === 0) throw new KitError(`Name the packages to install.\n\nUsage: ${USAGE}`)
  const { profile = 'web' } = values
  if (!/^\w[\w.-]*$/.test(profile) || profile === 'node_modules')
    throw new KitError(`${JSON.stringify(profile)} is not the name of a profile. Give one such as web or headless.`)
  const workspace = findWorkspace()
  const folders = [...new Set(positionals.map((name) => resolveFolder(workspace, name)))]
  const packages = await readPackages(workspace, folders)
  checkRowIdsDiffer(packages)

  const home = dshHomeFrom(values['dsh-home'])
  for (const note of undoInterruptedRuns(home)) console.log(note)
  const dsh = await findUsersDsh(values.dsh, home, workspace)
  const profileDir = join(home, 'profiles', profile)
  console.log(`Using ${dsh.program.at(-1)}, with the profile ${profileDir}`)
  const rivals = findRivals(home, profileDir, packages)
  if (!values.yes) await confirmSwitch(rivals)

  console.log(`Building ${packages.map(({ name }) => name).join(', ')}`)
  await buildPackages(workspace, folders)
  const builds = await mapInParallel(packages, async (pkg) => ({
    pkg,
    tarball: readFileSync(await packPackage(pkg.folder, workspace)),
  }))
  const notes = await installOrPutBack(dsh, profile, builds, rivals)
  for (const { name, replacedBy } of rivals)
    console.log(`Replaced ${name} with ${replacedBy.name}, and kept its settings.`)
  for (const note of notes) console.log(note)
  const command = [...dsh.program, '--profile', profile].map(shellWord).join(' ')
  console.log(
    `Installed, and the profile boots. Restart dsh to load ${packages.length > 1 ? 'them' : 'it'}:\n  ${command}`,
  )
}

async function confirmSwitch(rivals: readonly Rival[]): Promise<void> {
  if (rivals.length === 0) return
  const clashes = rivals.map(
    ({ name, replacedBy }) => `${name} has the row ${replacedBy.rowId}, which ${replacedBy.name} needs.`,
  )
  const offer = `${clashes.join('\n')}\ndsh does not boot with both. A switch removes the former, and keeps your settings.`
  if (!hasTerminal()) throw new KitError(`${offer}\nNothing was changed. To switch, add --yes.`)
  console.log(offer)
  const { prompt } = await import('../../generators/commands/prompt.ts')
  if (!(await prompt({ flag: 'yes', type: 'switch', message: 'Switch?' }))) throw new KitError('Nothing was changed.')
}

async function installOrPutBack(
  dsh: UsersDsh,
  profile: string,
  builds: readonly Build[],
  rivals: readonly Rival[],
): Promise<string[]> {
  const stop = new AbortController()
  void interruption().then(() => stop.abort(new KitError('Stopped.')))
  mkdirSync(dsh.home, { recursive: true })
  // Again, because another run may have started during the build.
  for (const note of undoInterruptedRuns(dsh.home)) console.log(note)
  const rows = builds.map(({ pkg: { name, rowId } }) => ({ name, rowId }))
  const backup = Backup.take(dsh.home, { profile, rows, rivals: rivals.map(({ name }) => name) })
  let notes: string[]
  try {
    console.log('Installing')
    await install(dsh, profile, builds, rivals)
    stop.signal.throwIfAborted()
    console.log('Booting the profile once')
    notes = await checkBoot(dsh, profile, rows, stop.signal)
  } catch (cause) {
    throw new KitError(`${(cause as Error).message}\n${putBack(backup)}`, { cause })
  }
  backup.discard()
  removeUnusedBuilds(backup.profileDir)
  return notes
}

async function install(
  dsh: UsersDsh,
  profile: string,
  builds: readonly Build[],
  rivals: readonly Rival[],
): Promise<void> {
  const profileDir = join(dsh.home, 'profiles', profile)
  const plugin = (...args: string[]): Promise<unknown> =>
    execDsh(dsh.program, ['plugin', '--profile', profile, ...args], { cwd: dsh.home, env: dsh.env })
  const installedRivals = rivals.filter(({ isInstalled }) => isInstalled).map(({ name }) => name)
  if (installedRivals.length > 0) await plugin('remove', ...installedRivals)

  const specs = builds.map(({ pkg, tarball }) => {
    // Named for its content, because pnpm takes a tarball at a path that it knows for the one that it has.
    const path = `${BUILDS}/${pkg.folder}-${hash('sha1', tarball).slice(0, 12)}.tgz`
    writeFiles(profileDir, { [path]: tarball })
    // From the profile's folder, because on Windows dsh hands this to a shell unquoted, and a home may have spaces.
    return `${pkg.name}@file:${path}`
  })
  await plugin('add', ...specs)
  const packages = builds.map(({ pkg }) => pkg)
  for (const file of patchFilesOf(dsh.home, profileDir)) {
    const text = adoptedPatch(file, packages)
    if (text !== undefined) writeFileSync(file, text)
  }
}

function putBack(backup: Backup): string {
  try {
    backup.restore()
    return 'Everything is back as it was.'
  } catch (error) {
    return `The profile could not be put back: ${(error as Error).message}. Stop dsh and run this again, which first puts it back.`
  }
}

function removeUnusedBuilds(profileDir: string): void {
  const manifest = readText(join(profileDir, 'package.json')) ?? ''
  for (const file of readdirSync(join(profileDir, BUILDS)))
    if (!manifest.includes(file)) rmSync(join(profileDir, BUILDS, file))
}
