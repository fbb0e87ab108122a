// Runs what an author added to the kit: a plopfile or a kind.
import { pathToFileURL } from 'node:url'
import { KitError } from './kit-error.ts'

export async function importAuthorsFile<Exports>(path: string): Promise<Exports> {
  try {
    return (await import(pathToFileURL(path).href)) as Exports
  } catch (error) {
    throw authorsError(path, error)
  }
}

/** Keeps the stack, which has the line, without the frames of Node and of libraries. */
export function authorsError(path: string, error: unknown): KitError {
  const lines = String((error as Error | undefined)?.stack ?? error).split('\n')
  const shown = lines.filter((line) => !/^\s+at .*(node:|node_modules)/.test(line))
  return new KitError(`${path} could not be loaded. Fix it and run this again.\n${shown.join('\n')}`, { cause: error })
}
