// On each save: sync, build, and call the tool again or reload it in dsh web.
import { join, relative, sep } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { KitError } from '../../generators/kit-error.ts'
import { type Package, memberFolders, readPackage } from '../../generators/package.ts'
import { applyPlan } from '../../generators/plan/apply.ts'
import { planPackage } from '../../generators/plan/package-plan.ts'
import { describePlan, mergePlans } from '../../generators/plan/plan.ts'
import { packageDir } from '../../generators/workspace.ts'
import { bundle } from '../build/bundle.ts'
import { checkManifest } from '../build/check-manifest.ts'
import { checkTypes } from '../build/check-types.ts'
import { type CallFlags, interruption, readCallFlags } from '../call-flags.ts'
import { LiveDsh } from './live-dsh.ts'
import { OwnKinds } from './own-kinds.ts'
import { Saves } from './saves.ts'

/** How long a running call may go on after the next save, before its dsh is stopped. */
const GRACE_MS = 500

export async function main(args: string[]): Promise<void> {
  const flags = readCallFlags('dev', args)
  const { workspace, folder } = flags
  // A missing --tool is no fault of a file, so no save would cure it. A broken spec is shown by the first round.
  await readPackage(workspace, folder).then(flags.callOf, () => {})

  await using dsh = await LiveDsh.create(flags).catch((cause: Error) => {
    throw new KitError(cause.message, { cause })
  })
  using saves = new Saves()
  const loop = new Loop(flags, dsh, saves)
  void interruption().then(() => loop.end())
  await loop.run()
}

class Loop {
  readonly #flags: CallFlags
  readonly #dsh: LiveDsh
  readonly #saves: Saves
  readonly #ownKinds: OwnKinds
  readonly #ended = Promise.withResolvers<void>()
  #hasEnded = false
  #inputs: ReadonlySet<string> = new Set()
  #rounds = 0

  constructor(flags: CallFlags, dsh: LiveDsh, saves: Saves) {
    this.#flags = flags
    this.#dsh = dsh
    this.#saves = saves
    this.#ownKinds = new OwnKinds(flags.workspace)
  }

  end(): void {
    this.#hasEnded = true
    this.#ended.resolve()
  }

  async run(): Promise<void> {
    const { workspace, folder } = this.#flags
    this.#saves.add([packageDir(workspace, folder), join(workspace.root, 'templates'), ...this.#ownKinds.folders])
    let changed: string[] = []
    while (!this.#hasEnded) {
      await this.#round(changed).catch((error: unknown) => this.#show(error))
      if (this.#rounds === 1) console.error(`Watching packages/${folder}. Press Ctrl-C to stop.`)
      changed = await this.#nextSave()
      if (changed.length > 0) console.error(`\nSaved: ${this.#listed(changed)}`)
    }
  }

  async #round(changed: readonly string[]): Promise<void> {
    const round = ++this.#rounds
    this.#saves.markSeen(changed)
    this.#ownKinds.noteSaves(changed)
    const pkg = await this.#sync()
    checkManifest(pkg)
    const { inputs } = await bundle(pkg)
    this.#inputs = new Set(inputs.filter((file) => !file.includes('node_modules')))
    this.#saves.add([], [...this.#inputs])

    const answer = await this.#untilSuperseded(this.#dsh.load(pkg, this.#flags.callOf(pkg), changed))
    if (answer === undefined) console.error(`Loaded ${pkg.name}.`)
    else console.log(answer)
    // After the answer, which need not wait for the compiler.
    checkTypes(pkg.workspace, [pkg]).catch((error: unknown) => round === this.#rounds && this.#show(error))
  }

  /** Syncs the package and its members, and no others: a broken spec elsewhere is not in the way. */
  async #sync(): Promise<Package> {
    const { workspace, folder } = this.#flags
    const packages = [await readPackage(workspace, folder)]
    for (const pkg of packages) {
      const members = memberFolders(pkg).filter((member) => !packages.some((known) => known.folder === member))
      for (const member of members) packages.push(await readPackage(workspace, member))
    }
    this.#saves.add(packages.map(({ dir }) => dir))
    const plan = mergePlans(packages.map((pkg) => planPackage(pkg)))
    applyPlan(workspace.root, plan)
    this.#saves.markSeen(plan.changes.map(({ path }) => join(workspace.root, path)))
    if (plan.keptEdits.length > 0) console.error(describePlan({ ...plan, changes: [] }))
    return packages[0] as Package
  }

  /** Waits for a call. One that hangs is ended by the next save of source, or by Ctrl-C. */
  async #untilSuperseded<Result>(work: Promise<Result>): Promise<Result> {
    const before = new Set(this.#saves.changed())
    let isSettled = false
    const settled = Promise.allSettled([work]).then(() => (isSettled = true))
    while (!isSettled) {
      await Promise.race([settled, this.#saves.activity(), this.#ended.promise])
      if (isSettled || !(this.#hasEnded || this.#saves.changed().some((file) => this.#isSource(file)))) continue
      await Promise.race([settled, setTimeout(GRACE_MS)])
      if (!isSettled && this.#dsh.isBusy) await this.#dsh.stop()
    }
    // A tool that writes into its own package would otherwise be called without end.
    this.#saves.markSeen(this.#saves.changed().filter((file) => !before.has(file) && !this.#isSource(file)))
    return work
  }

  async #nextSave(): Promise<string[]> {
    while (!this.#hasEnded) {
      const changed = this.#saves.changed()
      if (changed.length > 0) return changed
      await Promise.race([this.#saves.activity(), this.#ended.promise])
    }
    return []
  }

  #isSource(file: string): boolean {
    return this.#inputs.has(file) || /(^|[\\/])(tool\.yml|package\.json)$|\.(hbs|tsx?)$/.test(file)
  }

  #listed(files: readonly string[]): string {
    const paths = files.slice(0, 3).map((file) => relative(this.#flags.workspace.root, file).replaceAll(sep, '/'))
    return paths.join(', ') + (files.length > 3 ? ' and more' : '')
  }

  #show(error: unknown): void {
    if (!this.#hasEnded) console.error(error instanceof Error ? error.message : error)
  }
}
