import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, renameSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { type FileMap, type Folder, tempFolder, writeFiles } from './folder.ts'
import { type Script, ScriptedModel, type Transcript } from './scripted-model.ts'

export type Profile = 'headless' | 'web'

export interface DshOptions {
  /** The agent's folder. The default is a new, empty one. */
  readonly workspace?: string
  /** Files to put in the workspace. */
  readonly files?: FileMap
  readonly env?: NodeJS.ProcessEnv
  /** The Node binary that runs dsh. */
  readonly node?: string
}

export interface DshWeb extends AsyncDisposable {
  readonly url: string
  readonly process: ChildProcess
  /** Calls the host's own API, as its page does, and returns the value. */
  api(method: string, payload: object): Promise<unknown>
}

/** The real dsh in a throw-away home, with telemetry off and a scripted model in place of the API. */
export class Dsh implements AsyncDisposable {
  readonly home: string
  readonly workspace: string
  readonly model: ScriptedModel
  readonly env: NodeJS.ProcessEnv
  readonly #node: string
  readonly #folder: Folder = tempFolder()

  private constructor(model: ScriptedModel, { workspace, files = {}, env, node = process.execPath }: DshOptions) {
    this.model = model
    this.#node = node
    this.home = join(this.#folder.path, 'home')
    this.workspace = workspace ?? join(this.#folder.path, 'workspace')
    mkdirSync(this.home)
    mkdirSync(this.workspace, { recursive: true })
    writeFiles(this.workspace, files)
    this.env = {
      ...process.env,
      DSH_HOME: this.home,
      DSH_TELEMETRY_DISABLED: '1',
      DEEPSEEK_BASE_URL: model.url,
      DEEPSEEK_API_KEY: 'scripted',
      ...env,
    }
  }

  static async create(options: DshOptions = {}): Promise<Dsh> {
    return new Dsh(await ScriptedModel.start(), options)
  }

  /** Runs `dsh <args>` to its end. A failure rejects with all that it printed. */
  async exec(args: readonly string[], env?: NodeJS.ProcessEnv): Promise<{ stdout: string; stderr: string }> {
    const options = { cwd: this.workspace, env: { ...this.env, ...env }, maxBuffer: Infinity }
    return promisify(execFile)(this.#node, [dshBin(), ...args], options).catch(
      (cause: { stdout: string; stderr: string }) => {
        throw new Error(`dsh ${args.join(' ')} failed:\n${cause.stdout}${cause.stderr}`, { cause })
      },
    )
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
    const { stderr } = await this.exec(['--profile', 'headless', 'Follow the script.'], env)
    return { ...transcript, stderr }
  }

  /** Starts `dsh web` on a free loopback port, with the workspace already added. */
  async web({ openBrowser = false }: { openBrowser?: boolean } = {}): Promise<DshWeb> {
    const args = [dshBin(), 'web', '--host', '127.0.0.1', '--port', '0', ...(openBrowser ? [] : ['--no-open'])]
    const child = spawn(this.#node, args, { cwd: this.workspace, env: this.env, stdio: ['ignore', 'pipe', 'pipe'] })
    const closed = once(child, 'close')
    const stop = async (): Promise<void> => {
      child.kill()
      await closed
    }
    try {
      const url = await announcedUrl(child)
      const api = (method: string, payload: object): Promise<unknown> => callApi(url, method, payload)
      await api('workspace.create', { path: this.workspace })
      return { url, api, process: child, [Symbol.asyncDispose]: stop }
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

function dshBin(): string {
  return join(dirname(createRequire(import.meta.url).resolve('@deepseek-ai/dsh/package.json')), 'lib/bin.js')
}

function announcedUrl(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = ''
    const read = (chunk: Buffer): void => {
      output = (output + chunk.toString()).slice(-20_000)
      const url = /dsh web: (http\S+?)\/?\s/.exec(output)?.[1]
      if (url) resolve(url)
    }
    child.stdout?.on('data', read)
    child.stderr?.on('data', read)
    child.on('close', () => reject(new Error(`dsh web stopped:\n${output}`)))
  })
}

async function callApi(url: string, method: string, payload: object): Promise<unknown> {
  const response = await fetch(`${url}/api/${method}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'client-request', rpcId: crypto.randomUUID(), method, payload }),
  })
  const body = await response.text()
  const result = response.ok ? (JSON.parse(body) as { result: { ok: boolean; value: unknown } }).result : undefined
  if (!result?.ok) throw new Error(`${method} failed with status ${response.status}: ${body}`)
  return result.value
}
