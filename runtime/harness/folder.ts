import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

/** A file as tool.yml can hold it. */
export type FileContent = string | { readonly base64: string }
export type FileMap = Readonly<Record<string, FileContent | Uint8Array>>

/** A folder that `using` removes. */
export interface Folder extends Disposable {
  readonly path: string
}

/** dsh's sandbox leaves the system's temp folder writable, so tests of confinement make their folders here. */
export const OUTSIDE_TMP = '/var/tmp'

export function writeFiles(root: string, files: FileMap): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    const isEncoded = typeof content === 'object' && 'base64' in content
    writeFileSync(join(root, name), isEncoded ? Buffer.from(content.base64, 'base64') : content)
  }
}

export function tempFolder(files: FileMap = {}, parent: string = tmpdir()): Folder {
  mkdirSync(parent, { recursive: true })
  const path = realpathSync.native(mkdtempSync(join(parent, 'dsh-kit-')))
  writeFiles(path, files)
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true, force: true, maxRetries: 3 }) }
}
