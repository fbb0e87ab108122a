import { loadedAtFirstCall } from '../core/first-call.ts'
import { diffCard, diffCardData } from './render/cards.ts'
import { renderDiff, renderShow } from './render/diff.ts'
import { renderFetched, renderMerged, renderPulled, renderPushed, renderReplayed } from './render/exchange.ts'
import { renderBlame, renderLog } from './render/history.ts'
import { renderBranches, renderCheckout, renderRemotes, renderTags, renderWorktrees } from './render/refs.ts'
import { renderStatus } from './render/status.ts'
import { renderUndo } from './render/undo.ts'
import { renderCommitted, renderRestored, renderStaged, renderStash, renderUnstaged } from './render/work.ts'

const onlyLists = ({ action }: { action: string }): boolean => action === 'list'
const deletesNothing = (args: { delete?: string }): boolean => !args.delete

// The values of `operation` in a spec of the git kind.
export const blame = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runBlame),
  render: renderBlame,
}
export const branch = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runBranch),
  render: renderBranches,
  isConcurrencySafe: deletesNothing,
}
export const checkout = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runCheckout),
  render: renderCheckout,
}
export const cherryPick = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runCherryPick),
  render: renderReplayed,
}
export const commit = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runCommit),
  render: renderCommitted,
}
export const diff = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runDiff),
  render: renderDiff,
  presentationMeta: diffCardData,
  presentResult: diffCard,
}
export const fetch = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runFetch),
  render: renderFetched,
}
export const log = { run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runLog), render: renderLog }
export const merge = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runMerge),
  render: renderMerged,
}
export const pull = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runPull),
  render: renderPulled,
}
export const push = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runPush),
  render: renderPushed,
}
export const remote = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runRemote),
  render: renderRemotes,
}
export const restore = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runRestore),
  render: renderRestored,
}
export const revert = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runRevert),
  render: renderReplayed,
}
export const show = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runShow),
  render: renderShow,
  presentationMeta: diffCardData,
  presentResult: diffCard,
}
export const stage = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runStage),
  render: renderStaged,
}
export const stash = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runStash),
  render: renderStash,
  isConcurrencySafe: onlyLists,
}
export const status = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runStatus),
  render: renderStatus,
}
export const tag = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runTag),
  render: renderTags,
  isConcurrencySafe: onlyLists,
}
export const undo = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runUndo),
  render: renderUndo,
  isConcurrencySafe: ({ list }: { list?: boolean }): boolean => list === true,
}
export const unstage = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runUnstage),
  render: renderUnstaged,
}
export const worktree = {
  run: loadedAtFirstCall(async () => (await import('./deferred.ts')).runWorktree),
  render: renderWorktrees,
  isConcurrencySafe: onlyLists,
}
