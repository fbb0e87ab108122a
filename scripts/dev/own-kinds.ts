// Lets `dev` see an edit of the workspace's own kinds, though Node never loads one URL twice.
import { registerHooks } from 'node:module'
import { join, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { KIT_ROOT } from '../../generators/files.ts'
import type { Workspace } from '../../generators/workspace.ts'

export class OwnKinds {
  /** None in a clone of the kit, where generators/ is the kit itself. */
  readonly folders: readonly string[]
  #edits = 0

  constructor({ root }: Workspace) {
    this.folders = root === KIT_ROOT ? [] : [join(root, 'generators')]
  }

  /** If one of these files is theirs, they and their helpers are imported anew. */
  noteSaves(files: readonly string[]): void {
    const folder = this.folders.find((one) => files.some((file) => file.startsWith(one + sep)))
    if (folder === undefined || this.#edits++ > 0) return
    const prefix = `${pathToFileURL(folder).href}/`
    registerHooks({
      resolve: (specifier, context, next) => {
        const resolved = next(specifier, context)
        return resolved.url.startsWith(prefix) ? { ...resolved, url: `${resolved.url}?edit=${this.#edits}` } : resolved
      },
    })
  }
}
