import { mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { ON_FREE_PORT, type RunningDsh, execDsh, launchDsh } from './dsh-process.ts'
import { type DshProgram, checkHonoursHome, workspaceDsh } from './dsh-program.ts'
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

export interface WebOptions {
  readonly openBrowser?: boolean
  /** Gets each line that dsh prints. */
  readonly onLine?: (line: string) => void
}

export interface DshWeb extends WebApi, RunningDsh {}

export const NOT_ASKED =
  'dsh ended without asking the scripted model, so nothing was called. Check that no launcher or plugin gives it another model.'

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
    checkHonoursHome(this.#program, this.home)
    const version = /\d+\.\d+\.\S+/.exec(about)?.[0] ?? about.trim()
    writeFiles(this.home, {
      'cordis.patch.yml': JSON.stringify(homePatch({ version, config }, this.model.url, codeMode)),
    })
  }

  /** Starts `dsh <args>`, and hands over each line that it prints. */
  launch(args: readonly string[], onLine: (line: string) => void): RunningDsh {
    return launchDsh(this.#program, args, { cwd: this.workspace, env: this.env, onLine })
  }

  /** Runs `dsh <args>` to its end. A failure rejects with all that it printed. */
  exec(args: readonly string[], env?: NodeJS.ProcessEnv): Promise<{ stdout: string; stderr: string }> {
    return execDsh(this.#program, args, { cwd: this.workspace, env: { ...this.env, ...env } })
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
    if (!transcript.first) throw new Error(`${NOT_ASKED} It printed:\n${stdout}${stderr}`)
    return { ...transcript, stderr }
  }

  /** Starts `dsh web` on a free loopback port, with the workspace already added. */
  async web({ openBrowser = false, onLine }: WebOptions = {}): Promise<DshWeb> {
    const announced = Promise.withResolvers<string>()
    let output = ''
    const running = this.launch(['web', ...ON_FREE_PORT, ...(openBrowser ? [] : ['--no-open'])], (line) => {
      const url = /dsh web: (http\S+)/.exec(line)?.[1]
      if (url) announced.resolve(url)
      else if (onLine) onLine(line)
      else output = `${output}${line}\n`.slice(-20_000)
    })
    void running.ended.then(() => announced.reject(new Error(`dsh web stopped:\n${output || 'See the error above.'}`)))
    try {
      const web = await connect(await announced.promise)
      await web.api('workspace.create', { path: this.workspace })
      return { ...web, ...running }
    } catch (error) {
      await running[Symbol.asyncDispose]()
      throw error
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.model[Symbol.asyncDispose]()
    this.#folder[Symbol.dispose]()
  }
}
