import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { run } from '../../../generators/programs.ts'
import { Dsh, type DshWeb, type LoopbackServer, loopbackServer } from '../../../runtime/testing/index.ts'
import { packPackage } from '../../build/pack.ts'
import { GIT_IDENTITY } from '../../test-setup/kit-install.ts'
import { descendantsOf, residentMb } from '../process-tree.ts'
import { API_ENV, servePets, withAuthoredPlugins } from './authored.ts'
import type { DrivenCall, Vitals } from './driver.ts'

/** Each plugin's config, by its row id. */
export type Settings = Record<string, object>

/** The real `dsh web` with one session, the shipped tarballs, a toolset and an imported API. */
export class SoakHost implements AsyncDisposable {
  readonly dsh: Dsh
  readonly #api: LoopbackServer
  #web!: DshWeb
  #sessionId = ''

  private constructor(dsh: Dsh, api: LoopbackServer) {
    this.dsh = dsh
    this.#api = api
  }

  /** `repositories` are the folders of the workspace in which the files are committed. */
  static async start(
    files: Record<string, string>,
    repositories: readonly string[],
    settings: Settings,
  ): Promise<SoakHost> {
    const dsh = await Dsh.create({ files, env: { ...GIT_IDENTITY, ...API_ENV } })
    for (const folder of repositories) {
      for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']])
        await run('git', args, join(dsh.workspace, folder), { env: GIT_IDENTITY })
    }
    const api = await loopbackServer((request, response) => void servePets(request, response))
    const shipped = await Promise.all(['json', 'git', 'custom-tool'].map((folder) => packPackage(folder)))
    await withAuthoredPlugins(api.url, (authored) => dsh.install([...shipped, ...authored], 'web'))
    const host = new SoakHost(dsh, api)
    host.configure(settings)
    await host.#boot()
    return host
  }

  get pid(): number {
    return this.#web.process.pid ?? 0
  }

  /** dsh reloads each plugin whose config has changed. */
  configure(settings: Settings): void {
    const driver = { insert: [{ id: 'soak-driver', name: import.meta.resolve('./driver.ts') }] }
    this.dsh.patch([driver, ...Object.entries(settings).map(([id, config]) => ({ id, config }))], 'web')
  }

  calls(calls: readonly DrivenCall[]): Promise<string[]> {
    return this.#ask('calls', { calls })
  }

  vitals(): Promise<Vitals> {
    return this.#ask('vitals', {})
  }

  /** The same calls, made by the scripted model in a turn of the session. */
  async chat(calls: readonly DrivenCall[]): Promise<string[]> {
    const { results } = this.dsh.model.play([calls])
    await this.#web.api('session.prompt', {
      sessionId: this.#sessionId,
      mode: 'queue',
      content: [{ type: 'text', text: 'Go on.' }],
    })
    await until(() => results.length === calls.length)
    return results
  }

  treeMb(): number {
    return [this.pid, ...descendantsOf(this.pid)].reduce((sum, pid) => sum + residentMb(pid), 0)
  }

  async restart(): Promise<void> {
    await this.#web[Symbol.asyncDispose]()
    await this.#boot()
  }

  async #boot(): Promise<void> {
    this.#web = await this.dsh.web()
    this.#sessionId = (
      (await this.#web.api('session.create', { cwd: this.dsh.workspace })) as { sessionId: string }
    ).sessionId
  }

  async #ask<Result>(method: string, payload: object): Promise<Result> {
    const response = await fetch(`${this.#web.url}/soak/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: '1', method, payload }),
    })
    const { result, failure } = ((await response.json()) as { result: { value: { result: Result; failure?: string } } })
      .result.value
    if (failure !== undefined) throw new Error(failure)
    return result
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#web[Symbol.asyncDispose]()
    await this.#api[Symbol.asyncDispose]()
    await this.dsh[Symbol.asyncDispose]()
  }
}

export async function until(isDone: () => boolean | Promise<boolean>): Promise<void> {
  for (const end = Date.now() + 60_000; !(await isDone()); await sleep(50)) {
    if (Date.now() > end) throw new Error('Waited a minute for dsh.')
  }
}

export function shell(command: string): DrivenCall {
  return { name: 'bash', arguments: { command, description: 'Run git' } }
}

export function creating(name: string, code: string, scope = 'global'): DrivenCall {
  return {
    name: 'custom_tool_create',
    arguments: { name, description: name, parameters: { type: 'object' }, code, scope },
  }
}
