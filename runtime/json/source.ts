import {
  type HostCall,
  type Json,
  type ToolCall,
  ToolError,
  findFile,
  messageOf,
  writtenArguments,
} from '../host/index.ts'
import { mayNeedExactNumbers } from './document/exact-numbers.ts'
import { checkNesting, parseDocument } from './document/parse.ts'
import type { Job } from './engine/job.ts'
import { LimitError, type Limits } from './limits.ts'
import { INLINE_SIZE } from './run.ts'
import { stringify } from './stringify.ts'
import type { ValueObject } from './value.ts'

export interface InlineText {
  readonly text: string
  /** Whether the host parsed it first, and its digits as written could not be found. */
  readonly mayBeRounded: boolean
}

export function inlineText(input: Json, call: ToolCall<Limits>): InlineText {
  const { maxNesting, maxInputBytes } = call.config
  if (typeof input !== 'string') checkNesting([input], maxNesting)
  const text = typeof input === 'string' ? input : JSON.stringify(input)
  // A character takes at most three bytes, so most texts need no counting.
  const bytes = text.length * 3 > maxInputBytes ? Buffer.byteLength(text) : 0
  if (bytes > maxInputBytes) {
    throw new LimitError('maxInputBytes', maxInputBytes, `the input has ${bytes} bytes`, 'Save it and pass `file`.')
  }
  if (typeof input === 'string') return { text, mayBeRounded: false }
  const written = asWritten(text, call, maxNesting)
  return { text: written ?? text, mayBeRounded: written === undefined }
}

/** The host has rounded the numbers of an input that came as a value. The model's own text still has their digits. */
function asWritten(text: string, call: HostCall, maxNesting: number): string | undefined {
  const written = writtenArguments(call)
  if (written === undefined) return undefined
  if (!mayNeedExactNumbers(written)) return text
  if (JSON.stringify((JSON.parse(written) as { input?: Json }).input) !== text) return undefined
  const { input } = parseDocument(written, { isLines: false, maxNesting: maxNesting + 1 }) as ValueObject
  return stringify(input!).text
}

/** A small file is read now. A large one is left to the engine process, which keeps it parsed. */
export async function fileSource(path: string, call: ToolCall<Limits>): Promise<Job['source']> {
  const { maxFileBytes } = call.config
  try {
    const file = await findFile(call, path)
    const { size = 0 } = file
    if (size > maxFileBytes) {
      throw new LimitError('maxFileBytes', maxFileBytes, `the file has ${size} bytes`, 'Split it, or raise the limit.')
    }
    const localPath = size > INLINE_SIZE ? await file.localPath() : undefined
    return localPath ? { path: localPath, size } : await file.read(maxFileBytes)
  } catch (error) {
    const { code = 'FS_IO_ERROR' } = error as { code?: string }
    throw new ToolError(code, `json: ${messageOf(error)}`, undefined, { cause: error })
  }
}
