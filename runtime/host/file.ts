import { readFile, realpath, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { ReadableFile } from '../core/call.ts'
import { ToolError } from '../core/errors.ts'
import { isRemote } from './call.ts'

interface FileService {
  resolve(path: string, options: { cwd: string; signal: AbortSignal }): Promise<object>
  stat(target: object, signal: AbortSignal): Promise<{ type: string; version: string; size?: number } | undefined>
  readBytes(target: object, signal: AbortSignal, maxBytes: number): Promise<Uint8Array>
  streamText(target: object, signal: AbortSignal): Promise<AsyncIterable<string>>
  processPath(target: object): string
}

/** Resolves a path as `read` does: from the workspace, and through the host's file service if there is one. */
export async function findFile(
  ctx: Context,
  path: string,
  workspace: string,
  signal: AbortSignal,
): Promise<ReadableFile> {
  const cwd =
    path.includes('..') && !isRemote(ctx, workspace) ? await realpath(workspace).catch(() => workspace) : workspace
  const service = ctx.get('fs') as FileService | undefined
  if (!service) return findOnDisk(resolve(cwd, path), signal)
  const target = await service.resolve(path, { cwd, signal })
  const info = await service.stat(target, signal)
  if (info?.type !== 'file') throw unreadable(resolve(cwd, path), info !== undefined)
  return {
    size: info.size,
    read: (maxBytes) => service.readBytes(target, signal, maxBytes),
    async localPath() {
      const candidate = service.processPath(target)
      const stats = await stat(candidate, { bigint: true }).catch(() => undefined)
      // The local service's versions start with the file's identity on this machine.
      if (!stats || !info.version.startsWith(`${stats.dev}:${stats.ino}:`)) return undefined
      // Begin one read through the service, so that it can refuse.
      try {
        const chunks = (await service.streamText(target, signal))[Symbol.asyncIterator]()
        await chunks.next()
        await chunks.return?.()
      } catch (error) {
        // That is no refusal. The service takes only UTF-8 for text, and the caller decodes for itself.
        if ((error as { code?: string }).code !== 'FS_NOT_TEXT') throw error
      }
      return candidate
    },
  }
}

async function findOnDisk(path: string, signal: AbortSignal): Promise<ReadableFile> {
  const stats = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error
  })
  if (!stats?.isFile()) throw unreadable(path, stats !== undefined)
  return { size: stats.size, read: () => readFile(path, { signal }), localPath: () => realpath(path) }
}

function unreadable(path: string, exists: boolean): ToolError {
  return exists
    ? new ToolError('FS_NOT_REGULAR_FILE', `cannot read "${path}": not a regular file.`, 'Give the path of a file.')
    : new ToolError('FS_NOT_FOUND', `cannot read "${path}": not found.`, 'A relative path starts at the workspace.')
}
