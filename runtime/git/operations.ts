import { runBlame } from './operations/blame.ts'
import { runBranch } from './operations/branch.ts'
import { runCheckout } from './operations/checkout.ts'
import { runCommit } from './operations/commit.ts'
import { runDiff } from './operations/diff.ts'
import { runFetch } from './operations/fetch.ts'
import { runLog } from './operations/log.ts'
import { runMerge } from './operations/merge.ts'
import { runPull } from './operations/pull.ts'
import { runPush } from './operations/push.ts'
import { runRemote } from './operations/remote.ts'
import { runCherryPick, runRevert } from './operations/replay.ts'
import { runRestore } from './operations/restore.ts'
import { runShow } from './operations/show.ts'
import { runStage } from './operations/stage.ts'
import { runStash } from './operations/stash.ts'
import { runStatus } from './operations/status.ts'
import { runTag } from './operations/tag.ts'
import { renderUndo, runUndo } from './operations/undo.ts'
import { runUnstage } from './operations/unstage.ts'
import { runWorktree } from './operations/worktree.ts'
import { diffCard, diffCardData } from './render/cards.ts'
import { renderDiff, renderShow } from './render/diff.ts'
import { renderFetched, renderMerged, renderPulled, renderPushed, renderReplayed } from './render/exchange.ts'
import { renderBlame, renderLog } from './render/history.ts'
import { renderBranches, renderCheckout, renderRemotes, renderTags, renderWorktrees } from './render/refs.ts'
import { renderStatus } from './render/status.ts'
import { renderCommitted, renderRestored, renderStaged, renderStash, renderUnstaged } from './render/work.ts'

const onlyLists = ({ action }: { action: string }): boolean => action === 'list'
const deletesNothing = (args: { delete?: string }): boolean => !args.delete

// The values of `operation` in a spec of the git kind. A package carries only the one that it imports.
export const blame = { run: runBlame, render: renderBlame }
export const branch = { run: runBranch, render: renderBranches, isConcurrencySafe: deletesNothing }
export const checkout = { run: runCheckout, render: renderCheckout }
export const cherryPick = { run: runCherryPick, render: renderReplayed }
export const commit = { run: runCommit, render: renderCommitted }
export const diff = { run: runDiff, render: renderDiff, presentationMeta: diffCardData, presentResult: diffCard }
export const fetch = { run: runFetch, render: renderFetched }
export const log = { run: runLog, render: renderLog }
export const merge = { run: runMerge, render: renderMerged }
export const pull = { run: runPull, render: renderPulled }
export const push = { run: runPush, render: renderPushed }
export const remote = { run: runRemote, render: renderRemotes }
export const restore = { run: runRestore, render: renderRestored }
export const revert = { run: runRevert, render: renderReplayed }
export const show = { run: runShow, render: renderShow, presentationMeta: diffCardData, presentResult: diffCard }
export const stage = { run: runStage, render: renderStaged }
export const stash = { run: runStash, render: renderStash, isConcurrencySafe: onlyLists }
export const status = { run: runStatus, render: renderStatus }
export const tag = { run: runTag, render: renderTags, isConcurrencySafe: onlyLists }
export const undo = {
  run: runUndo,
  render: renderUndo,
  isConcurrencySafe: ({ list }: { list?: boolean }): boolean => list === true,
}
export const unstage = { run: runUnstage, render: renderUnstaged }
export const worktree = { run: runWorktree, render: renderWorktrees, isConcurrencySafe: onlyLists }
