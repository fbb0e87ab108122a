// Gets a document, from a file or a URL, with the files beside it that it refers to.
import { readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, posix, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { decodeText } from '../../../runtime/core/decode.ts'
import { messageOf } from '../../../runtime/core/errors.ts'
import { isWithin } from '../../../runtime/core/paths.ts'
import {
  MAX_DOCUMENT_BYTES,
  type Node,
  parseJsonOrYaml,
  parseRoot,
  referencesIn,
  referredFile,
  tooLarge,
  unlessUnusable,
} from '../../kinds/openapi/document.ts'
import { KitError } from '../../kit-error.ts'
import { invocationDir } from '../../workspace.ts'

const FETCH_TIMEOUT_MS = 60_000
const MAX_FILES = 10_000
/** Spares most documents a walk through all their parts. */
const REFERS_TO_FILE = /\$ref["']?\s*:\s*["']?(?!https?:)[^#"'\s]/

export interface FetchedDocument {
  readonly name: string
  readonly root: Node
  /** By path from the document's folder. The document itself is one of them. */
  readonly files: ReadonlyMap<string, string>
  /** Where it was fetched from, which a relative server follows. */
  readonly url?: string
}

interface Origin {
  readonly name: string
  readonly label: string
  readonly bytes: Uint8Array
  readonly url?: string
  /** Undefined if there is no such file. */
  beside(file: string): Promise<Uint8Array | undefined>
}

export async function fetchDocument(location: string): Promise<FetchedDocument> {
  const origin = /^https?:\/\//i.test(location) ? await fromUrl(location) : fromDisk(location)
  const { name, label, url } = origin
  const text = textIn(origin.bytes, label)
  const root = parseRoot(text, label)
  const files = new Map([[name, text]])
  const tried = new Set([name])
  let size = origin.bytes.length
  for (const [from, fromText] of files) {
    if (!REFERS_TO_FILE.test(fromText)) continue
    for (const file of filesNamedIn(from === name ? root : parseJsonOrYaml(fromText, from), from)) {
      if (tried.has(file)) continue
      if (tried.add(file).size > MAX_FILES)
        throw new KitError(`${label} refers to more than ${MAX_FILES} files. Bundle it into one.`)
      const bytes = await origin.beside(file)
      if (!bytes) continue
      size += bytes.length
      if (size > MAX_DOCUMENT_BYTES) throw tooLarge(`${label}, with the files that it refers to,`)
      files.set(file, textIn(bytes, file))
    }
  }
  return { name, root, files, url }
}

/** Those that may be read. The others are reported where an operation needs them. */
function filesNamedIn(data: unknown, from: string): string[] {
  return referencesIn(data).flatMap(({ $ref }) =>
    unlessUnusable(
      () => [referredFile($ref, from)],
      () => [],
    ),
  )
}

function textIn(bytes: Uint8Array, label: string): string {
  const { text, fault } = decodeText(bytes)
  if (fault) throw new KitError(`${label} ${fault}. Give an OpenAPI document in JSON or YAML, saved as UTF-8.`)
  return text
}

function fromDisk(location: string): Origin {
  const path = location.startsWith('file:') ? fileURLToPath(location) : resolve(invocationDir(), location)
  const read = (file: string): Uint8Array | undefined => {
    const stats = statSync(file, { throwIfNoEntry: false })
    if (stats && stats.size > MAX_DOCUMENT_BYTES) throw tooLarge(file)
    return stats?.isFile() ? readFileSync(file) : undefined
  }
  const bytes = read(path)
  if (!bytes) throw new KitError(`${path} is not a file. Give the path or the URL of an OpenAPI document.`)
  const folder = dirname(realpathSync(path))
  return {
    name: basename(path),
    label: location,
    bytes,
    async beside(file) {
      const found = read(join(folder, file))
      // Through a link, any file of this machine could be copied into the package.
      return found && isWithin(folder, realpathSync(join(folder, file))) ? found : undefined
    },
  }
}

async function fromUrl(location: string): Promise<Origin> {
  const url = URL.parse(location)
  if (!url || url.username || url.password)
    throw new KitError('The URL must be a valid one with no login in it. Download the document, and give its path.')
  const { guardedFetch, readBody } = await import('../../../runtime/net/index.ts')
  const label = url.origin + url.pathname

  async function get(target: URL): Promise<{ status: number; url: string; bytes?: Uint8Array }> {
    try {
      const request = {
        headers: { accept: 'application/json, application/yaml, */*' },
        signal: AbortSignal.timeout(FETCH_TIMEOUT_MS),
      }
      const response = await guardedFetch(target, request, { trustedOrigin: label })
      const isTooLarge = Number(response.headers.get('content-length')) > MAX_DOCUMENT_BYTES
      const body =
        isTooLarge || !response.ok ? await response.body?.cancel() : await readBody(response, MAX_DOCUMENT_BYTES)
      if (isTooLarge || body?.isCut) throw tooLarge(label)
      return { status: response.status, url: response.url, bytes: body?.bytes }
    } catch (error) {
      if (error instanceof KitError) throw error
      throw new KitError(
        `${target.origin + target.pathname} could not be fetched (${messageOf(error)}). Check the URL, or download the document and give its path.`,
      )
    }
  }

  const { status, url: reached, bytes } = await get(url)
  if (!bytes)
    throw new KitError(
      `${label} answered with status ${status}. Check the URL, or download the document and give its path.`,
    )
  return {
    name: posix.basename(new URL(reached).pathname).replace(/[^\w.-]/g, '_') || 'openapi',
    label,
    bytes,
    url: reached,
    beside: async (file) =>
      (await get(new URL(`./${file.split('/').map(encodeURIComponent).join('/')}`, reached))).bytes,
  }
}
