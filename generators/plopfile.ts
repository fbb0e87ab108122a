// Reads a workspace's plopfile.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { NodePlopAPI } from 'node-plop'
import { authorsError, importAuthorsFile } from './authors-code.ts'
import { KIT_ROOT } from './files.ts'
import type { PlanGenerator } from './generator.ts'
import type { Workspace } from './workspace.ts'

const KIT_PLOPFILE = join(KIT_ROOT, 'plop.js')
const EXTENSIONS = ['ts', 'mts', 'js', 'mjs', 'cjs']

function plopfileOf({ root }: Workspace): string {
  return EXTENSIONS.map((extension) => join(root, `plopfile.${extension}`)).find(existsSync) ?? KIT_PLOPFILE
}

export async function loadPlop(workspace: Workspace, force = false): Promise<NodePlopAPI> {
  const { default: nodePlop } = await import('node-plop')
  const path = plopfileOf(workspace)
  return nodePlop(path, { destBasePath: workspace.root, force }).catch((error: unknown) => {
    throw authorsError(path, error)
  })
}

/**
 * The generators of the kit's that the plopfile registers, by name. Loading plop takes longer than writing a package, so the
 * plopfile runs on a stand-in. One that needs more of plop than the stand-in has gives nothing here, and goes to `loadPlop`.
 */
export async function findPlanGenerators(workspace: Workspace): Promise<Map<string, PlanGenerator>> {
  const found = new Map<string, PlanGenerator>()
  const runPlopfile = async (path: string): Promise<void> => {
    const { default: register } = await importAuthorsFile<{ default(plop: object): unknown }>(path)
    await register(standIn)
  }
  const ignore = (): void => {}
  const standIn = {
    setHelper: ignore,
    setPartial: ignore,
    setActionType: ignore,
    setPrompt: ignore,
    setWelcomeMessage: ignore,
    setGenerator(name: string, generator: PlanGenerator) {
      if ('runWithFlags' in generator) found.set(name, generator)
      else found.delete(name)
    },
    async load(target: unknown, ...options: unknown[]) {
      if (target === 'dsh-kit/plop' && options.length === 0) await runPlopfile(KIT_PLOPFILE)
      else found.clear()
    },
  }
  return runPlopfile(plopfileOf(workspace)).then(
    () => found,
    () => new Map(),
  )
}
