import {
  type Context,
  type Endpoints,
  messageOf,
  confinerOf,
  permissionOf,
  readCredential,
  requireLocal,
  writeCredential,
} from '@dsh-kit/runtime/host'
import type { Catalog } from '../catalog.ts'
import { PROBLEMS, Refusal } from '../problems.ts'
import type { Done, PageApi, Problem, Refused } from '../protocol.ts'
import { problemsOf } from '../save.ts'
import { credentialProblem } from '../validate.ts'
import { findSaved, reattach, remove, save, setEnabled, userSave } from './edits.ts'
import { ListingStamp } from './listing-stamp.ts'
import { listingOf, workspacesOf } from './listing.ts'
import { refOf } from './refs.ts'
import { deletedRefIn, refIn, textIn, toolIn } from './requests.ts'
import { erase, restoreDeleted, restoreVersion, versionsOf } from './restores.ts'
import { declarationsFor, tryOut } from './trial.ts'
import { UndoTickets } from './undo-tickets.ts'

type PageEndpoints = {
  [Name in keyof PageApi]: (
    request: Record<string, unknown>,
    signal: AbortSignal,
  ) => ReturnType<PageApi[Name]> | Promise<ReturnType<PageApi[Name]>>
}

export function pageEndpoints(ctx: Context, catalog: Catalog): Endpoints {
  const stamps = new ListingStamp(ctx, catalog)
  const tickets = new UndoTickets()

  /** The page chooses among the known workspaces. It cannot name any other folder for `fs`. */
  function workspaceProblem(workspace: string | undefined): Problem | undefined {
    const isKnown = workspace === undefined || workspacesOf(ctx, catalog).includes(workspace)
    return isKnown ? undefined : PROBLEMS.workspaceMissing(workspace)
  }
  async function undoable(work: () => void): Promise<Done> {
    return { undo: tickets.issue((await catalog.change(work)).undo) }
  }

  return answeringRefusals({
    list(request) {
      const stamp = stamps.take(request.stamp === undefined)
      return stamp === request.stamp ? null : listingOf(ctx, catalog, stamp)
    },
    check({ tool, base }) {
      const input = toolIn(tool)
      const problem = workspaceProblem(input.workspace)
      const problems = problem
        ? [problem]
        : problemsOf(catalog, userSave(catalog, input, base ? refIn(base) : undefined))
      return { problems, declarations: declarationsFor(input) }
    },
    async save({ tool, base }) {
      const input = toolIn(tool)
      const problem = workspaceProblem(input.workspace)
      if (problem) return { problems: [problem] }
      const { result, undo } = await catalog.change(() => save(catalog, input, base ? refIn(base) : undefined))
      return result.isChanged ? { ...result, undo: tickets.issue(undo) } : result
    },
    findSaved({ tool }) {
      catalog.refresh()
      const input = toolIn(tool)
      const entry = findSaved(catalog, input)
      return entry && entry.tool.sample === input.sample ? refOf(entry) : null
    },
    setEnabled: ({ ref, enabled }) => undoable(() => setEnabled(catalog, refIn(ref), enabled === true)),
    remove: ({ ref }) => undoable(() => remove(catalog, refIn(ref))),
    versions: ({ ref }) => versionsOf(catalog, refIn(ref)),
    restoreVersion: ({ ref, number }) => undoable(() => restoreVersion(catalog, refIn(ref), Number(number))),
    async restoreDeleted({ ref }) {
      const { result: name, undo } = await catalog.change(() => restoreDeleted(catalog, deletedRefIn(ref)))
      return { name, undo: tickets.issue(undo) }
    },
    erase: ({ ref }) => catalog.change(() => erase(catalog, deletedRefIn(ref))).then(() => ({})),
    reattach(request) {
      const [from, to] = [textIn(request, 'from'), textIn(request, 'to')]
      refuse(workspaceProblem(from) ?? workspaceProblem(to))
      return undoable(() => reattach(catalog, from, to))
    },
    undo: (request) => catalog.change(() => tickets.redeem(textIn(request, 'ticket'))).then(() => ({})),
    run({ tool, args }, signal) {
      const input = toolIn(tool)
      refuse(workspaceProblem(input.workspace))
      return tryOut(input, args, {
        config: catalog.config,
        mode: permissionOf({ ctx }).mode,
        signal,
        beforeFileAccess: async () => requireLocal(ctx, input.workspace),
        confine: confinerOf(ctx),
        credential: (name) => readCredential(ctx, name),
      })
    },
    hasKey: async (request) => (await readCredential(ctx, keyNameIn(request))) !== undefined,
    setKey: (request) => writeCredential(ctx, keyNameIn(request), textIn(request, 'value').trim()).then(() => ({})),
  })
}

function refuse(problem: Problem | undefined): void {
  if (problem) throw new Refusal(problem)
}

function keyNameIn(request: unknown): string {
  const name = textIn(request, 'name')
  refuse(credentialProblem(name))
  return name
}

/** A failure becomes an answer, so that the page can tell it from a request whose fate it does not know. */
function answeringRefusals(endpoints: PageEndpoints): Endpoints {
  const refusalOf = (error: unknown): Refused => ({
    refused: error instanceof Refusal ? error.problem : PROBLEMS.failed(messageOf(error)),
  })
  const answering = Object.entries(endpoints).map(([name, endpoint]): [string, Endpoints[string]] => [
    name,
    (request, signal) => (async () => endpoint(request, signal))().catch(refusalOf),
  ])
  return Object.fromEntries(answering)
}
