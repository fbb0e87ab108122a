import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { type Result, x } from 'tinyexec'
import { signalTree } from '../core/process-tree.ts'
import { type DshProgram, workspaceDsh } from './dsh-program.ts'
import { type FileMap, type Folder, tempFolder, writeFiles } from './folder.ts'
import { IMAGE_MODEL_PATCH, homePatch } from './home-patch.ts'
import { type Script, ScriptedModel, type Transcript } from './scripted-model.ts'
import { type WebApi, connect } from './web-api.ts'

export type Profile = 'headless' | 'web'

export interface DshOptions {
  /** The agent's folder. The default is a new, empty one. */
  readonly workspace?: string
  /** Files to put in the workspace. */
  readonly files?: FileMap
  readonly env?: NodeJS.ProcessEnv
  /** The Node binary that runs the workspace's dsh. */
  readonly node?: string
  /** Another dsh, of any version, in place of the workspace's. */
  readonly program?: DshProgram
  /** Offers the tools through `run_code`, and not directly. */
  readonly codeMode?: boolean
  /** Makes the scripted model take images. With `program` or `codeMode`, it takes what dsh's default model does. */
  readonly seesImages?: boolean
}

export interface DshWeb extends WebApi, AsyncDisposable {
  readonly process: ChildProcess
}

/** The real dsh in a throw-away home, with telemetry off and a scripted model in place of the API. */
export class Dsh implements AsyncDisposable {
  readonly home: string
  readonly workspace: string
  readonly model: ScriptedModel
  readonly env: NodeJS.ProcessEnv
  readonly #program: DshProgram
  readonly #folder: Folder = tempFolder()

  private constructor(model: ScriptedModel, { workspace, files = {}, env, node, program }: DshOptions) {
    this.model = model
    this.#program = program ?? workspaceDsh(node)
    this.home = join(this.#folder.path, 'home')
    this.workspace = workspace ?? join(this.#folder.path, 'workspace')
    mkdirSync(this.home)
    mkdirSync(this.workspace, { recursive: true })
    writeFiles(this.workspace, files)
    this.env = {
      ...process.env,
      DSH_HOME: this.home,
      DSH_TELEMETRY_DISABLED: '1',
      DSH_TOOLS_MODE: undefined,
      DEEPSEEK_BASE_URL: model.url,
      DEEPSEEK_SEARCH_BASE_URL: model.url,
      DEEPSEEK_API_KEY: 'scripted',
      ...env,
    }
  }

  static async create(options: DshOptions = {}): Promise<Dsh> {
    const dsh = new Dsh(await ScriptedModel.start(), options)
    try {
      if (options.program || options.codeMode) await dsh.#adapt(options.codeMode ?? false)
      else if (options.seesImages) writeFiles(dsh.home, { 'cordis.patch.yml': JSON.stringify(IMAGE_MODEL_PATCH) })
      return dsh
    } catch (error) {
      await dsh[Symbol.asyncDispose]()
      throw error
    }
  }

  /** Asks dsh what it is, with commands that change nothing, and patches the home to suit it. */
  async #adapt(codeMode: boolean): Promise<void> {
    const { stdout: about } = await this.exec(['--version'])
    const { stdout: config } = await this.exec(['--profile', 'headless', '--dump-config'])
    if (!existsSync(join(this.home, 'profiles/headless'))) {
      throw new Error(
        `${this.#program.join(' ')} is not dsh, or it ignores DSH_HOME and would change your own set-up. ` +
          'Name dsh itself, or its lib/bin.js, and not a launcher.',
      )
    }
    const version = /\d+\.\d+\.\S+/.exec(about)?.[0] ?? about.trim()
    writeFiles(this.home, {
      'cordis.patch.yml': JSON.stringify(homePatch({ version, config }, this.model.url, codeMode)),
    })
  }

  #start(args: readonly string[], { env, detached }: { env?: NodeJS.ProcessEnv; detached?: boolean }): Result {
    const [file, ...leading] = this.#program
    return x(file, [...leading, ...args], {
      nodePath: false,
      nodeOptions: { cwd: this.workspace, env: { ...this.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'], detached },
    })
  }

  /** Runs `dsh <args>` to its end. A failure rejects with all that it printed. */
  async exec(args: readonly string[], env?: NodeJS.ProcessEnv): Promise<{ stdout: string; stderr: string }> {
    const { exitCode, stdout, stderr } = await this.#start(args, { env })
    if (exitCode !== 0) throw new Error(`dsh ${args.join(' ')} failed:\n${stdout}${stderr}`)
    return { stdout, stderr }
  }

  /** `dsh plugin add`, with tarball paths or any other specs that it takes. */
  async install(specs: readonly string[], profile: Profile = 'headless'): Promise<void> {
    await this.exec(['plugin', '--profile', profile, 'add', ...specs], { pnpm_config_update_notifier: 'false' })
  }

  /** Writes the profile's user patch, which is where a user configures a row. */
  patch(rows: readonly object[], profile: Profile = 'headless'): void {
    // Whole or not at all: a running dsh may read the file while it is empty, and miss the rest.
    writeFiles(this.home, { 'next-patch.yml': JSON.stringify(rows) })
    mkdirSync(join(this.home, 'profiles', profile), { recursive: true })
    renameSync(join(this.home, 'next-patch.yml'), join(this.home, 'profiles', profile, 'cordis.patch.yml'))
  }

  /** One whole headless run in which the model follows the script. */
  async run(script: Script, env?: NodeJS.ProcessEnv): Promise<Transcript & { stderr: string }> {
    const transcript = this.model.play(script)
    const { stdout, stderr } = await this.exec(['--profile', 'headless', 'Follow the script.'], env)
    if (!transcript.first) {
      throw new Error(
        'dsh ended without asking the scripted model, so nothing was called. ' +
          `Check that no launcher or plugin gives it another model. It printed:\n${stdout}${stderr}`,
      )
    }
    return { ...transcript, stderr }
  }

  /** Starts `dsh web` on a free loopback port, with the workspace already added. */
  async web({ openBrowser = false }: { openBrowser?: boolean } = {}): Promise<DshWeb> {
    const args = ['web', '--host', '127.0.0.1', '--port', '0', ...(openBrowser ? [] : ['--no-open'])]
    // In a process group of its own, so that stopping a launcher script stops the dsh behind it.
    const child = this.#start(args, { detached: process.platform !== 'win32' }).process as ChildProcess
    const closed = once(child, 'close')
    const stop = async (): Promise<void> => {
      signalTree(child, 'SIGTERM')
      await closed
    }
    try {
      const web = await connect(await announcedUrl(child))
      await web.api('workspace.create', { path: this.workspace })
      return { ...web, process: child, [Symbol.asyncDispose]: stop }
    } catch (error) {
      await stop()
      throw error
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.model[Symbol.asyncDispose]()
    this.#folder[Symbol.dispose]()
  }
}

function announcedUrl(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = ''
    const read = (chunk: Buffer): void => {
      output = (output + chunk.toString()).slice(-20_000)
      const url = /dsh web: (http\S+)\s/.exec(output)?.[1]
      if (url) resolve(url)
    }
    child.stdout?.on('data', read)
    child.stderr?.on('data', read)
    child.on('close', () => reject(new Error(`dsh web stopped:\n${output}`)))
  })
}
