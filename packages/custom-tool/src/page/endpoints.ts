import { type Context, permissionOf, requireLocal } from '@dsh-kit/runtime/host'
import type { Catalog } from '../catalog.ts'
import { PROBLEMS } from '../problems.ts'
import type { PageApi, Problem, ToolInput } from '../protocol.ts'
import { problemsOf } from '../save.ts'
import { remove, restore, save, setEnabled, userSave } from './edits.ts'
import { listingOf, workspacesOf } from './listing.ts'
import { type Ref, refIn, toolIn } from './requests.ts'
import { declarationsFor, tryOut } from './trial.ts'

type PageEndpoints = {
  [Name in keyof PageApi]: (
    request: Record<string, unknown>,
    signal: AbortSignal,
  ) => ReturnType<PageApi[Name]> | Promise<ReturnType<PageApi[Name]>>
}

export function pageEndpoints(ctx: Context, catalog: Catalog): PageEndpoints {
  /** The page chooses among the known workspaces. It cannot name any other folder for `fs`. */
  function workspaceProblem({ workspace }: ToolInput): Problem | undefined {
    const isKnown = workspace === undefined || workspacesOf(ctx, catalog).includes(workspace)
    return isKnown ? undefined : PROBLEMS.workspaceMissing(workspace)
  }
  const baseIn = (base: unknown): Ref | undefined => (base === undefined ? undefined : refIn(base))
  const done = (work: () => void): Promise<null> => catalog.change(work).then(() => null)

  return {
    list({ stamp }) {
      catalog.refresh()
      const listing = listingOf(ctx, catalog)
      return listing.stamp === stamp ? null : listing
    },
    check({ tool, base }) {
      const input = toolIn(tool)
      const problem = workspaceProblem(input)
      const problems = problem ? [problem] : problemsOf(catalog, userSave(catalog, input, baseIn(base)))
      return { problems, declarations: declarationsFor(input) }
    },
    save({ tool, base }) {
      const input = toolIn(tool)
      const problem = workspaceProblem(input)
      return problem ? { problems: [problem] } : catalog.change(() => save(catalog, input, baseIn(base)))
    },
    setEnabled: ({ ref, enabled }) => done(() => setEnabled(catalog, refIn(ref), enabled === true)),
    remove: ({ ref }) => done(() => remove(catalog, refIn(ref))),
    restore: ({ ref }) => catalog.change(() => restore(catalog, refIn(ref))),
    forget({ ref }) {
      const { name, workspace } = refIn(ref)
      return done(() => catalog.store.shelf(workspace).discardPrevious(name))
    },
    run({ tool, args }, signal) {
      const input = toolIn(tool)
      const problem = workspaceProblem(input)
      if (problem) return { problem }
      const beforeFileAccess = async (): Promise<void> => requireLocal(ctx, input.workspace)
      return tryOut(input, args, { config: catalog.config, mode: permissionOf({ ctx }).mode, signal, beforeFileAccess })
    },
  }
}
