import type { Call } from '../core/call.ts'
import { ToolError, messageOf } from '../core/errors.ts'
import type { Json } from '../core/schema.ts'
import { languageOfFile } from './document/format.ts'
import { checkNesting } from './document/nesting.ts'
import type { Job } from './engine/job.ts'
import { LimitError, type Limits } from './limits.ts'
import { inlineSize } from './run.ts'

export function inlineText(input: Json, { maxNesting, maxInputBytes }: Limits): string {
  if (typeof input !== 'string') checkNesting([input], maxNesting)
  const text = typeof input === 'string' ? input : JSON.stringify(input)
  // A character takes at most three bytes, so most texts need no counting.
  const bytes = text.length * 3 > maxInputBytes ? Buffer.byteLength(text) : 0
  if (bytes > maxInputBytes) {
    throw new LimitError('maxInputBytes', maxInputBytes, `the input has ${bytes} bytes`, 'Save it and pass `file`.')
  }
  return text
}

/** A small file is read now. A large one is left to the engine process, which keeps it parsed. */
export async function fileSource(path: string, call: Call<Limits>): Promise<Job['source']> {
  const language = languageOfFile(path)
  const { maxFileBytes, maxYamlBytes } = call.config
  const limitName = language === 'yaml' && maxYamlBytes < maxFileBytes ? 'maxYamlBytes' : 'maxFileBytes'
  const limit = call.config[limitName]
  try {
    const file = await call.file(path)
    const { size = 0 } = file
    if (size > limit) {
      throw new LimitError(limitName, limit, `the file has ${size} bytes`, 'Split it, or raise the limit.')
    }
    const localPath = size > inlineSize(language) ? await file.localPath() : undefined
    return localPath ? { path: localPath, size } : await file.read(limit)
  } catch (error) {
    call.signal.throwIfAborted()
    const { code = 'FS_IO_ERROR' } = error as { code?: string }
    throw new ToolError(code, `json: ${messageOf(error)}`, undefined, { cause: error })
  }
}
