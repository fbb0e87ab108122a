import type { Operation } from '../core/index.ts'
import { valuesOf } from '../recipe/placeholders.ts'
import type { ResponseSpec } from './answer.ts'
import type { CredentialSpec } from './credential.ts'
import type { RequestTemplate } from './request.ts'
import { type HttpResult, renderResult } from './result.ts'
import type { HttpConfig } from './send.ts'

export interface HttpRecipe {
  readonly request: RequestTemplate
  readonly credentials: readonly CredentialSpec[]
  readonly response: ResponseSpec
  readonly timeoutMs: number
}

/** A tool that makes one request to one origin. */
export function httpTool(recipe: HttpRecipe): Operation<object, HttpConfig, HttpResult> {
  return {
    takesExactNumbers: true,
    deadlineMs: () => recipe.timeoutMs,
    async run(args, call) {
      // Loaded at the first call, to keep it out of dsh's boot.
      const { configuredUrl, send } = await import('./send.ts')
      const base = configuredUrl('baseUrl', call.config.baseUrl)
      return send({ ...recipe, base, values: valuesOf(args, call.config) }, call)
    },
    render: renderResult,
  }
}
