import { readFileSync } from 'node:fs'
import { ToolError } from '../core/errors.ts'
import type { Json } from '../core/schema.ts'
import type { Operation } from '../core/tool.ts'
import { resultLimit } from './budgets.ts'
import type { SandboxConfig } from './config.ts'
import type { Scope } from './declarations.ts'
import type { KeyGrant } from './key-grant.ts'
import { holdSandbox } from './pool.ts'
import { failureText } from './render.ts'
import { runBody } from './run.ts'
import { codeOfFile } from './source.ts'

type SandboxOperation = Operation<object, SandboxConfig, Json>

/** Runs the body of `async (args, env) => { ... }`. Stored and ejected tools both come from here, so they answer alike. */
export function sandboxOperation(code: string, scope: Scope, keys?: KeyGrant): SandboxOperation {
  return {
    textLimit: ({ maxResultChars }) => resultLimit(maxResultChars),
    async run(args, call) {
      const { toolName: name, config, signal } = call
      const hasFiles = scope === 'workspace' && call.project !== undefined
      const access = hasFiles && {
        workspace: call.workspace,
        mode: call.permission.mode,
        beforeFileAccess: async () => call.requireLocal(),
      }
      const outcome = await runBody({
        name,
        code,
        scope,
        args,
        config,
        signal,
        keys,
        credential: call.credential,
        ...access,
      })
      if (outcome.ok) return outcome.value
      throw new ToolError(outcome.error.code, failureText(outcome.error, outcome.logs, config.maxResultChars))
    },
  }
}

/** The same for a package of the kind `sandbox`, whose script declares the function `run`. */
export function scriptOperation(script: URL, scope: Scope): SandboxOperation {
  return { ...sandboxOperation(codeOfFile(readFileSync(script, 'utf8')), scope), whileLoaded: holdSandbox }
}
