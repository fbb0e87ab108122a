// Saves a binary answer in the workspace, under a name that no file has yet.
import { mkdir, writeFile } from 'node:fs/promises'
import { join, parse } from 'node:path'
import { maskedBytes } from '../core/attachment.ts'
import { type Call, ToolError, startOf } from '../core/index.ts'
import { sandboxAllowsWrite } from '../core/permission.ts'
import { confinedPath } from '../sandbox/workspace-path.ts'

/** The server chooses the name, so the file stays out of the folders where a name can mean something. */
const FOLDER = 'downloads'
const MAX_STEM_LENGTH = 60

/** The name that the server suggests or else the URL's, made safe on every system. */
export async function fileNameOf(response: Response, url: URL, type: string): Promise<string> {
  const [{ default: mime }, disposition] = await Promise.all([import('mime'), import('content-disposition')])
  const suggested = disposition.parse(response.headers.get('content-disposition') ?? '').parameters.filename
  const last = (suggested ?? url.pathname).split(/[/\\]/).findLast(Boolean) ?? ''
  const { name, ext } = parse(last.replace(/[^\p{L}\p{N}._-]+/gu, '_').replace(/^[.-]+|\.+$/g, ''))
  const stem = startOf(name, MAX_STEM_LENGTH).replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_') || 'answer'
  const typical = mime.getExtension(type) ?? 'bin'
  const keepsExtension = /^\.\w{1,10}$/.test(ext) && (suggested !== undefined || mime.getType(ext) !== null)
  return stem + (keepsExtension ? ext : `.${typical}`)
}

/** Returns the path from the workspace. Where the session may not write there, the user is asked first. */
export async function saveDownload(call: Call, fileName: string, data: Uint8Array): Promise<string> {
  try {
    call.requireLocal()
  } catch {
    throw new ToolError('REMOTE_WORKSPACE', 'The workspace is on a remote machine.')
  }
  const folder = await confinedPath(call.workspace, '', FOLDER)
  if (!sandboxAllowsWrite(call.permission, folder)) {
    await call.approve(
      `Save the answer of ${call.toolName} (${data.length} bytes) as a new file ${FOLDER}/${fileName}, although the session is ${call.permission.mode}.`,
    )
  }
  await mkdir(folder, { recursive: true })
  const bytes = maskedBytes({ name: fileName, data }, call.secrets)
  const { name, ext } = parse(fileName)
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? fileName : `${name}-${copy}${ext}`
    try {
      await writeFile(join(folder, candidate), bytes, { flag: 'wx' })
      return `${FOLDER}/${candidate}`
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    }
  }
}
