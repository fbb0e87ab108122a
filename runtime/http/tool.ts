import type { Operation } from '../core/index.ts'
import { valuesOf } from '../recipe/index.ts'
import { type HttpResult, type ResponseSpec, renderResult } from './answer.ts'
import type { CredentialSpec } from './credential.ts'
import type { RequestTemplate } from './request.ts'
import { type HttpConfig, configuredUrl, send } from './send.ts'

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
    run(args, call) {
      const base = configuredUrl('baseUrl', call.config.baseUrl)
      return send({ ...recipe, base, values: valuesOf(args, call.config) }, call)
    },
    render: renderResult,
  }
}
