// Saves a binary answer in the workspace, under a name that no file has yet.
import { mkdir, writeFile } from 'node:fs/promises'
import { join, parse } from 'node:path'
import { unescape } from 'node:querystring'
import { maskedBytes } from '../core/attachment.ts'
import { type Call, startOf } from '../core/index.ts'
import { sandboxAllowsWrite } from '../core/permission.ts'
import { confinedPath } from '../sandbox/workspace-path.ts'

/** The server chooses the name, so the file stays out of the folders where a name can mean something. */
const FOLDER = 'downloads'
const MAX_STEM_LENGTH = 60

/** The name that the server suggests or else the URL's, made safe on every system. */
export async function fileNameOf(response: Response, url: URL, type: string): Promise<string> {
  const [{ default: mime }, disposition] = await Promise.all([import('mime'), import('content-disposition')])
  // Header values arrive as Latin-1. Servers write a name there in UTF-8, or else percent-encoded.
  const header = Buffer.from(response.headers.get('content-disposition') ?? '', 'latin1').toString()
  const suggested = disposition.parse(header).parameters.filename
  const last =
    unescape(suggested ?? url.pathname)
      .split(/[/\\]/)
      .findLast(Boolean) ?? ''
  const { name, ext } = parse(last.replace(/[^\p{L}\p{N}._-]+/gu, '_').replace(/^[.-]+|\.+$/g, ''))
  const stem = startOf(name, MAX_STEM_LENGTH).replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_') || 'answer'
  const typical = mime.getExtension(type) ?? 'bin'
  const keepsExtension = /^\.\w{1,10}$/.test(ext) && (suggested !== undefined || mime.getType(ext) !== null)
  return stem + (keepsExtension ? ext : `.${typical}`)
}

/** Gives the path from the workspace, or undefined where the session may not write there. */
export async function saveDownload(call: Call, fileName: string, data: Uint8Array): Promise<string | undefined> {
  call.requireLocal()
  const folder = await confinedPath(call.workspace, '', FOLDER)
  if (!sandboxAllowsWrite(call.permission, folder)) return undefined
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
