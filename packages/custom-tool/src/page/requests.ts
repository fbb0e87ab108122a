// What the page sends is checked for its shape here. The validator judges the content.
import { isRecord } from '@dsh-kit/runtime/host'
import type { DeletedRef, ToolInput, ToolRef } from '../protocol.ts'

function malformed(key: string): Error {
  return new Error(`The request has no valid "${key}". Reload the page.`)
}

export function textIn(request: unknown, key: string): string {
  const value = isRecord(request) ? request[key] : undefined
  if (typeof value !== 'string') throw malformed(key)
  return value
}

function optionalTextIn(request: unknown, key: string): string | undefined {
  return isRecord(request) && request[key] === undefined ? undefined : textIn(request, key)
}

function textsIn(request: unknown, key: string): string[] {
  const value = isRecord(request) ? (request[key] ?? []) : undefined
  if (!Array.isArray(value) || !value.every((item) => typeof item === 'string')) throw malformed(key)
  return value
}

export function toolIn(request: unknown): ToolInput {
  return {
    name: textIn(request, 'name'),
    description: textIn(request, 'description'),
    parameters: (request as ToolInput).parameters,
    code: textIn(request, 'code'),
    scope: textIn(request, 'scope') === 'workspace' ? 'workspace' : 'global',
    credentials: textsIn(request, 'credentials'),
    hosts: textsIn(request, 'hosts'),
    workspace: optionalTextIn(request, 'workspace'),
    sample: optionalTextIn(request, 'sample'),
  }
}

export function refIn(request: unknown): ToolRef {
  return {
    id: optionalTextIn(request, 'id') ?? '',
    name: textIn(request, 'name'),
    workspace: optionalTextIn(request, 'workspace'),
    version: textIn(request, 'version'),
  }
}

export function deletedRefIn(request: unknown): DeletedRef {
  return { key: textIn(request, 'key'), workspace: optionalTextIn(request, 'workspace') }
}
