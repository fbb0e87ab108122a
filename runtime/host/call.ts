import { resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Call } from '../core/call.ts'

/** The host's own objects for one call. */
export interface HostCall {
  readonly ctx: Context
  readonly exec: ToolExecution
}

/** What an author's handler gets beside its arguments. */
export interface ToolCall<Config = unknown, State = unknown> extends Call<Config, State>, HostCall {}

interface WorkingDirectoryService {
  ensure(agent: unknown, signal: AbortSignal): Promise<string>
}

interface FileService {
  /** The path under which dsh's own tools reach a folder of this machine, if they do. Not on the oldest hosts. */
  processPathFromHostPath?(path: string): string | undefined
}

/** Each read of `ctx.reflect` builds a proxy, and the gate looks for three services before every command. */
const reflects = new WeakMap<Context, Context['reflect']>()

/** A service that the host may lack. `ctx.get` captures a stack trace on its way to this same method. */
export function serviceOf<Service>(ctx: Context, name: string): Service | undefined {
  const reflect = reflects.get(ctx) ?? ctx.reflect
  reflects.set(ctx, reflect)
  return reflect.get(name) as Service | undefined
}

/** The folder that an agent's session belongs to. Unlike its working folder, this never moves. */
export function projectOf(agent: Agent | undefined): string | undefined {
  return agent?.session.header.cwd
}

/** The calling agent's folder. From dsh 0.2.1 it can move, and the session header keeps only the first one. */
export async function workspaceOf({ ctx, exec }: HostCall): Promise<string | undefined> {
  if (!exec.agent) return undefined
  const service = serviceOf<WorkingDirectoryService>(ctx, 'workingDirectory')
  return service ? service.ensure(exec.agent, exec.signal) : projectOf(exec.agent)
}

/** Whether dsh's files and processes for this folder are elsewhere: behind SSH, in WSL or in a container. */
export function isRemote(ctx: Context, folder: string = process.cwd()): boolean {
  if (serviceOf(ctx, 'ssh')) return true
  const files = serviceOf<FileService>(ctx, 'fs')
  return files?.processPathFromHostPath !== undefined && files.processPathFromHostPath(folder) !== resolve(folder)
}
