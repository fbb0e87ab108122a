import { readFileSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import { registerTool } from '../host/registration.ts'
import type { SandboxConfig } from './config.ts'
import { type SandboxTool, sandboxTool } from './definition.ts'
import { holdSandbox } from './pool.ts'
import { codeOfFile } from './source.ts'

export interface PackagedTool extends Omit<SandboxTool, 'code'> {
  /** The author's script, which declares the function `run`. */
  readonly file: URL
}

/** All that a package of the kind `sandbox` does. */
export function registerPackagedTool(ctx: Context, config: SandboxConfig, { file, ...tool }: PackagedTool): void {
  registerTool(ctx, sandboxTool(ctx, { ...tool, code: codeOfFile(readFileSync(file, 'utf8')) }, config))
  ctx.effect(() => holdSandbox(config))
}
