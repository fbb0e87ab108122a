// Where one location keeps its tools. docs/custom-tool-store.md draws it.
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { namesIn, writeAtomically } from './files.ts'

/** Holds the path that a workspace's folder stands for. */
export const WORKSPACE_MARK = '.workspace'

const DELETED_KEY = /^(.+)@(\d{1,15})$/

export class Layout {
  readonly folder: string
  readonly workspace: string | undefined
  readonly deletedFolder: string

  constructor(folder: string, workspace: string | undefined) {
    this.folder = folder
    this.workspace = workspace
    this.deletedFolder = join(folder, 'deleted')
  }

  record(name: string): string {
    return join(this.folder, basename(`${name}.json`))
  }

  history(name: string): string {
    return join(this.folder, 'history', basename(name))
  }

  /** A deleted tool is its history, with the tool itself as the newest version. This names a free place for one. */
  newDeleted(name: string, time: number): string {
    const folder = join(this.deletedFolder, basename(`${name}@${Math.floor(time)}`))
    return existsSync(folder) ? this.newDeleted(name, time + 1) : folder
  }

  deleted(): { key: string; name: string; time: number; folder: string }[] {
    return namesIn(this.deletedFolder).flatMap((key) => {
      const [, name, time] = DELETED_KEY.exec(key) ?? []
      return name ? { key, name, time: Number(time), folder: join(this.deletedFolder, key) } : []
    })
  }

  /** Call it before the first write. */
  markWorkspace(): void {
    const mark = join(this.folder, WORKSPACE_MARK)
    if (this.workspace !== undefined && !existsSync(mark)) writeAtomically(mark, this.workspace)
  }
}

/** The names of the records in a folder, without `.json`. */
export function recordNamesIn(folder: string): string[] {
  return [...new Set(namesIn(folder).flatMap((file) => /^([^.].*)\.json$/i.exec(file)?.[1] ?? []))]
}
