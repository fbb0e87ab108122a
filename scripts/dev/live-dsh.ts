// One dsh that stays up between saves, with the package installed and `driver.ts` in the place of its entry.
import { once } from 'node:events'
import { cpSync, existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, type Socket, createServer } from 'node:net'
import { join, relative } from 'node:path'
import { createInterface } from 'node:readline'
import { setImmediate } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { readText } from '../../generators/files.ts'
import { KitError } from '../../generators/kit-error.ts'
import type { Package } from '../../generators/package.ts'
import { manifestIn } from '../../generators/plan/manifest.ts'
import { type RunningDsh, WITHOUT_TASK } from '../../runtime/harness/dsh-process.ts'
import { Dsh, type Profile } from '../../runtime/harness/dsh.ts'
import { authorsStack } from '../../runtime/harness/stack.ts'
import { packPackage } from '../build/pack.ts'
import type { CallFlags, WrittenCall } from '../call-flags.ts'
import { builtIn, showOutputOf } from '../plugin-output.ts'
import type { Order, Report } from './driver.ts'

const DRIVER = new URL('./driver.ts', import.meta.url).href

interface Connection {
  readonly running: RunningDsh
  readonly socket: Socket
  readonly reports: AsyncIterator<string>
}

export class LiveDsh implements AsyncDisposable {
  readonly #dsh: Dsh
  readonly #flags: CallFlags
  readonly #profile: Profile
  #installed: { dir: string; facts: string } | undefined
  #connection: Connection | undefined
  #builds = 0
  #isBusy = false

  private constructor(dsh: Dsh, flags: CallFlags) {
    this.#dsh = dsh
    this.#flags = flags
    this.#profile = flags.isWeb ? 'web' : 'headless'
  }

  static async create(flags: CallFlags): Promise<LiveDsh> {
    return new LiveDsh(await Dsh.create(flags.dshOptions), flags)
  }

  /** Whether it is loading a build or making a call. */
  get isBusy(): boolean {
    return this.#isBusy
  }

  /** Loads the package's present lib/ and, unless dsh web is running, returns the answer to the call. */
  async load(
    pkg: Package,
    call: WrittenCall | undefined,
    changedFiles: readonly string[],
  ): Promise<string | undefined> {
    const dir = await this.#install(pkg)
    if (this.#connection?.socket.destroyed) await this.stop()
    const { socket, reports } = (this.#connection ??= await this.#start(pkg, dir))

    for (const file of ['lib/client.js', ...changedFiles.map((path) => relative(pkg.dir, path))]) {
      const isInstalled = !file.startsWith('..') && existsSync(join(dir, file)) && existsSync(join(pkg.dir, file))
      if (isInstalled) replaceFile(join(dir, file), readFileSync(join(pkg.dir, file)))
    }
    // Node never loads one path twice.
    const lib = join(dir, `lib-${++this.#builds}`)
    cpSync(join(pkg.dir, 'lib'), lib, { recursive: true })
    const { model } = this.#dsh
    model.play(() => (model.isNewTurn ? call : undefined))
    const order: Order = {
      entry: pathToFileURL(join(lib, 'index.js')).href,
      call: this.#flags.isWeb ? undefined : call,
    }
    socket.write(`${JSON.stringify(order)}\n`)

    this.#isBusy = true
    const { value: line } = await reports.next().catch(() => ({ value: undefined }))
    this.#isBusy = false
    // The logs come by another way, and belong before the answer.
    await setImmediate()
    if (line === undefined) {
      await this.stop()
      throw new KitError('dsh stopped before it answered. It starts again with the next build.')
    }
    const report = JSON.parse(line) as Report
    if ('failure' in report)
      throw new KitError(
        `The plugin did not load: ${authorsStack(report.failure, builtIn(pkg)) ?? report.failure.replace(/\n\s+at .*/g, '')}`,
      )
    rmSync(join(dir, `lib-${this.#builds - 2}`), { recursive: true, force: true, maxRetries: 3 })
    return report.answer
  }

  /** Also ends a call that hangs. */
  async stop(): Promise<void> {
    const connection = this.#connection
    this.#connection = undefined
    await connection?.running[Symbol.asyncDispose]()
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stop()
    await this.#dsh[Symbol.asyncDispose]()
  }

  /** Installs the package, unless it is there and nothing has changed that only an install or a boot takes in. */
  async #install(pkg: Package): Promise<string> {
    const { name, dependencies, optionalDependencies, exports, files, dsh } = manifestIn(pkg.dir)
    const patch = readText(join(pkg.dir, 'cordis.patch.yml'))
    const facts = JSON.stringify([name, dependencies, optionalDependencies, exports, files, dsh, patch])
    if (this.#installed?.facts === facts) return this.#installed.dir

    console.error(`Installing ${pkg.name} into a throw-away DSH home`)
    const tarball = await packPackage(pkg.folder, pkg.workspace)
    await this.stop()
    this.#installed = undefined
    const profileDir = join(this.#dsh.home, 'profiles', this.#profile)
    // pnpm takes a tarball at a path that it knows for the one that it has.
    rmSync(profileDir, { recursive: true, force: true, maxRetries: 3 })
    await this.#dsh.install([tarball], this.#profile)
    this.#dsh.patch([...this.#flags.rowsFor(pkg), ...(this.#flags.isWeb ? [] : WITHOUT_TASK)], this.#profile)
    this.#installed = { dir: realpathSync(join(profileDir, 'node_modules', pkg.name)), facts }
    return this.#installed.dir
  }

  async #start(pkg: Package, dir: string): Promise<Connection> {
    const server = createServer()
    await once(server.listen(0, '127.0.0.1'), 'listening')
    replaceFile(join(dir, 'lib/index.js'), entryFor((server.address() as AddressInfo).port))
    const connected = once(server, 'connection') as Promise<[Socket]>
    try {
      const running = await this.#launch(showOutputOf(pkg))
      const [socket] = await Promise.race([connected, running.ended.then(() => [])])
      if (!socket) throw new KitError('dsh stopped as it started. The next save starts it again.')
      const reports = createInterface(socket.on('error', () => {}))[Symbol.asyncIterator]()
      return { running, socket, reports }
    } finally {
      server.close()
    }
  }

  async #launch(onLine: (line: string) => void): Promise<RunningDsh> {
    if (!this.#flags.isWeb) return this.#dsh.launch(['--profile', 'headless'], onLine)
    const web = await this.#dsh.web({ openBrowser: this.#flags.opensBrowser, onLine })
    console.error(`dsh web is at ${web.loginUrl} with a scripted model.`)
    return web
  }
}

function entryFor(port: number): string {
  return `import { drive } from ${JSON.stringify(DRIVER)}
export const inject = ['tools', 'agents']
export const apply = (ctx, config) => drive(ctx, config, ${port})
`
}

/** An installed file is a hard link into pnpm's store, so it must never be written to. */
function replaceFile(path: string, content: string | Uint8Array): void {
  writeFileSync(`${path}.next`, content)
  renameSync(`${path}.next`, path)
}
