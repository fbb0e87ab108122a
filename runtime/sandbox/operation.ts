import { readFileSync } from 'node:fs'
import { decodeText } from '../core/decode.ts'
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
      const outcome = await runBody({
        name,
        code,
        scope,
        args,
        config,
        signal,
        keys,
        workspace: call.project === undefined ? undefined : call.workspace,
        // dsh may search the whole session for its mode, and most calls never need it.
        get mode() {
          return call.permission.mode
        },
        credential: call.credential,
        confine: call.confine,
        beforeFileAccess: async () => call.requireLocal(),
      })
      if (outcome.ok) return outcome.value
      throw new ToolError(outcome.error.code, failureText(outcome.error, outcome.logs, config.maxResultChars))
    },
  }
}

/** The same for a package of the kind `sandbox`, whose script declares the function `run`. */
export function scriptOperation(script: URL, { scope, keys }: { scope: Scope; keys?: KeyGrant }): SandboxOperation {
  return {
    ...sandboxOperation(codeOfFile(decodeText(readFileSync(script)).text), scope, keys),
    whileLoaded: holdSandbox,
  }
}
