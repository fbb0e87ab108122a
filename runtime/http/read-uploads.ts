// Files that a request sends. The model names each by a path, which cannot leave the workspace.
import { basename } from 'node:path'
import { type Call, ToolError, isRecord } from '../core/index.ts'
import type { Values } from '../recipe/placeholders.ts'
import { confinedPath } from '../sandbox/workspace-path.ts'
import { Upload } from './upload.ts'

const MAX_UPLOAD_BYTES = 256_000_000

/** The values, with the file in place of each path. `places` has the keys that lead to each path or list of paths. */
export async function withUploads(values: Values, places: readonly (readonly string[])[], call: Call): Promise<Values> {
  let room = MAX_UPLOAD_BYTES

  async function read(path: string): Promise<Upload> {
    call.requireLocal()
    const file = await call.file(await confinedPath(call.workspace, '', path))
    room -= file.size ?? 0
    if (room < 0) {
      const problem = `With ${JSON.stringify(path)}, the files are over the limit of ${MAX_UPLOAD_BYTES} bytes.`
      throw new ToolError('FILE_TOO_LARGE', problem, 'Send less at once.')
    }
    const { default: mime } = await import('mime')
    return new Upload(
      basename(path),
      mime.getType(path) ?? 'application/octet-stream',
      await file.read(MAX_UPLOAD_BYTES),
    )
  }

  async function replaced(value: unknown, keys: readonly string[]): Promise<unknown> {
    const [key, ...rest] = keys
    if (Array.isArray(value)) {
      const items: unknown[] = []
      for (const item of value) items.push(await replaced(item, keys))
      return items
    }
    if (key === undefined) return typeof value === 'string' ? read(value) : value
    return isRecord(value) && Object.hasOwn(value, key) ? { ...value, [key]: await replaced(value[key], rest) } : value
  }

  let filled: unknown = Object.fromEntries(values)
  for (const keys of places) filled = await replaced(filled, keys)
  return new Map(Object.entries(filled as object))
}
