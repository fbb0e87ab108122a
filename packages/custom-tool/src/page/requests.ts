import { isRecord } from '@dsh-kit/runtime/host'
import type { ToolInput, ToolRef } from '../protocol.ts'

// What the page sends is checked for its shape here. The validator judges the content.

function text(request: unknown, key: string): string {
  const value = isRecord(request) ? request[key] : undefined
  if (typeof value !== 'string') throw new Error(`The request has no text for "${key}". Reload the page.`)
  return value
}

function optionalText(request: unknown, key: string): string | undefined {
  return isRecord(request) && request[key] === undefined ? undefined : text(request, key)
}

export function toolIn(request: unknown): ToolInput {
  return {
    name: text(request, 'name'),
    description: text(request, 'description'),
    parameters: (request as ToolInput).parameters,
    code: text(request, 'code'),
    scope: text(request, 'scope') === 'workspace' ? 'workspace' : 'global',
    workspace: optionalText(request, 'workspace'),
  }
}

/** Without a version, it says that there is no such tool now. */
export type Ref = Omit<ToolRef, 'version'> & { readonly version: string | undefined }

export function refIn(request: unknown): Ref {
  return {
    name: text(request, 'name'),
    workspace: optionalText(request, 'workspace'),
    version: optionalText(request, 'version'),
  }
}
