// What a git command may do, judged from its arguments. It decides what is saved beyond the usual, and what must be.
import { resolve } from 'node:path'
import { type Arguments, grammar, hasAny, readArguments } from '../../gate/options.ts'
import { isKnown } from '../../gate/shell/text.ts'

/** From the most to the least likely to be somebody's work. */
export const FILE_KINDS = ['edited', 'untracked', 'ignored'] as const
export type FileKind = (typeof FILE_KINDS)[number]

export interface Reach {
  /** Where git runs. */
  readonly folder: string
  /** The kinds of file that it may discard. */
  readonly discards?: readonly FileKind[]
  /** Limits those to these absolute paths. */
  readonly within?: readonly string[]
  /** Set when it spares what lies directly in the root. */
  readonly sparesRoot?: boolean
  /** Words that may name commits whose files it writes, over whatever is there. */
  readonly revisions?: readonly string[]
  /** Absolute paths that it overwrites. */
  readonly overwrites?: readonly string[]
  /** The linked worktree that it removes, as the command names it. */
  readonly removesWorktree?: string
  /** Set when it may write files that the index then does not show, so that only a second status finds them. */
  readonly bypassesIndex?: boolean
  /** Set when other programs in the same command may write files too. */
  readonly hasCompany?: boolean
  /** Set when an earlier command may have changed which files are ignored. */
  readonly followsCheckout?: boolean
  /** Set when it may delete objects that no ref holds. */
  readonly prunes?: boolean
  readonly pushes?: boolean
  /** Set when all that it takes out of the index or the stash list lives on in the files. */
  readonly movesWork?: boolean
}

type Effect = Omit<Reach, 'folder'>
type Judge = (call: Arguments, folder: string) => Effect | undefined

const words = (text: string): string[] => text.trim().split(/\s+/)

const GLOBAL = grammar('-C= -c= --git-dir= --work-tree=', { stopsAtOperand: true })
/** The options that are read below, whichever command has them, and common ones that take a value. */
const OPTIONS = grammar(
  `--force|-f --discard-changes --hard --merge --abort --skip --patch|-p --ours --theirs --staged|-S --worktree|-W
   --source|-s= --cached --dry-run|-n -x -X --exclude|-e= --output|-o= --message|-m= --pathspec-from-file= --help|-h
   --check --stat --numstat --summary --apply --stdout --all|-a --include-untracked|-u`,
  { abbreviates: true },
)

/** These write nothing that is anyone's work, unless they are given an output file. */
const READERS = new Set(
  words(`annotate archive blame bundle cat-file check-attr check-ignore check-mailmap check-ref-format cherry clone
  commit-tree count-objects describe diff diff-files diff-index diff-tree difftool for-each-ref fsck grep hash-object help
  init log ls-files ls-remote ls-tree merge-base merge-tree name-rev range-diff request-pull rev-list rev-parse shortlog
  show show-branch show-ref status var verify-commit verify-pack verify-tag version whatchanged write-tree`),
)
/** The arguments with which other commands only list. */
const LISTING_OPTION = String.raw`(-l|--list|--(no-)?(merged|contains)|--points-at)\b`
const LISTINGS: Readonly<Record<string, RegExp>> = {
  branch: new RegExp(
    String.raw`^((-[arv]+|--(all|remotes|verbose|show-current|(no-)?col\S+|(sort|format)[= ]\S*( [^-\s]\S*)*)) )*($|${LISTING_OPTION})`,
  ),
  tag: new RegExp(String.raw`^((--(sort|format)[= ]\S*( [^-\s]\S*)*) )*($|-n\d* |-v |${LISTING_OPTION})`),
  stash: /^(list|show) /,
  worktree: /^list /,
  remote: /^((-v|--verbose) )?($|show |get-url )/,
  reflog: /^(?!expire |delete |drop )/,
  config: /^(--?[\w-]+ )*(-l |--list |--get|list |get )|^(--(global|local|system|show-\w+|bool|int) )*[^-\s]\S* $/,
  notes: /^($|list |show )/,
  submodule: /^(--\w+ )*($|status |summary )/,
  'sparse-checkout': /^list /,
  'symbolic-ref': /^((-q|--quiet|--short) )*[^-\s]\S* ((-q|--quiet|--short) )*$/,
  bisect: /^(log|visualize|view|terms) /,
  lfs: /^(ls-files|status|env|version|locks) /,
}

/** For a command about which nothing is known. */
export const ANY_EFFECT: Effect = { bypassesIndex: true, revisions: ['@{upstream}'] }

/** The paths that operands name, or undefined if a pattern or an unknown word may name any. */
function pathsOf(call: Arguments, folder: string, operands = call.operands): string[] | undefined {
  const isPlain = operands.every((operand) => isKnown(operand) && !/^:|[*?[]/.test(operand))
  if (!isPlain || hasAny(call, '--pathspec-from-file')) return undefined
  return operands.length > 0 ? operands.map((operand) => resolve(folder, operand)) : [folder]
}

/** Writes the files of commits. Git itself refuses to overwrite edits, until it is forced or told to give up. */
const movesFiles = (call: Arguments, ...implied: string[]): Effect => ({
  revisions: [...call.operands, ...implied],
  discards: hasAny(call, '--force', '--discard-changes', '--hard', '--merge', '--abort', '--skip') ? ['edited'] : [],
})
const integrates: Judge = (call) => movesFiles(call, '@{upstream}', 'FETCH_HEAD', 'ORIG_HEAD', 'HEAD')
const unlessDryRun = (call: Arguments, effect: Effect): Effect | undefined =>
  hasAny(call, '--dry-run') ? undefined : effect

const JUDGES: Readonly<Record<string, Judge>> = {
  'add stage': (call) => unlessDryRun(call, { movesWork: true }),
  commit: () => ({ movesWork: true }),
  'branch tag fetch remote config notes update-ref symbolic-ref update-index reflog pack-refs': () => ({}),
  'push send-pack': (call) => unlessDryRun(call, { pushes: true }),
  'gc prune repack maintenance': () => ({ prunes: true }),
  'filter-branch filter-repo': () => ({ ...ANY_EFFECT, prunes: true, discards: ['edited'] }),
  'merge pull rebase cherry-pick am bisect': integrates,
  revert: (call) => movesFiles(call, ...call.operands.map((commit) => `${commit}^`)),
  'switch read-tree': (call) => movesFiles(call, 'HEAD'),
  reset: (call) => (hasAny(call, '--hard', '--merge') || call.separator === undefined ? movesFiles(call, 'HEAD') : {}),
  checkout(call, folder) {
    const effect = movesFiles(call, 'HEAD')
    const paths = call.operands.slice(call.separator ?? 0)
    // Any operand may be a path. One that names a branch matches no file.
    return effect.discards?.length || paths.length === 0
      ? effect
      : { ...effect, discards: ['edited'], within: pathsOf(call, folder, paths) }
  },
  restore(call, folder) {
    if (hasAny(call, '--staged') && !hasAny(call, '--worktree')) return {}
    const revisions = call.options.get('--source') ?? []
    const bypassesIndex = revisions.length > 0 && !hasAny(call, '--staged')
    return { discards: ['edited'], within: pathsOf(call, folder), revisions: [...revisions, 'HEAD'], bypassesIndex }
  },
  'checkout-index': () => ({ discards: ['edited'], bypassesIndex: true }),
  rm: (call, folder) =>
    unlessDryRun(
      call,
      hasAny(call, '--cached') ? {} : { discards: ['edited', 'untracked'], within: pathsOf(call, folder) },
    ),
  mv: (call, folder) => unlessDryRun(call, { bypassesIndex: true, revisions: [], ...overwritten(call, folder) }),
  clean(call, folder) {
    const ignored: FileKind[] = hasAny(call, '-x', '-X') ? ['ignored'] : []
    const untracked: FileKind[] = hasAny(call, '-X') ? [] : ['untracked']
    return unlessDryRun(call, { discards: [...untracked, ...ignored], within: pathsOf(call, folder) })
  },
  apply: (call) =>
    hasAny(call, '--check', '--stat', '--numstat', '--summary') && !hasAny(call, '--apply')
      ? undefined
      : { bypassesIndex: !hasAny(call, '--cached') },
  stash(call) {
    const [verb = '', ...rest] = call.operands
    if (/^(drop|clear|store|create)$/.test(verb)) return {}
    // The stash holds what it takes, but an undo drops that stash, and so needs copies of its own.
    const taken = hasAny(call, '--all') ? 3 : hasAny(call, '--include-untracked') ? 2 : 1
    if (!/^(pop|apply|branch)$/.test(verb)) return { revisions: ['HEAD'], discards: FILE_KINDS.slice(0, taken) }
    const stash = (rest.at(verb === 'branch' ? 1 : 0) ?? '0').replace(/^\d+$/, 'stash@{$&}')
    return { revisions: [stash, `${stash}^3`], bypassesIndex: true, movesWork: true }
  },
  worktree: ({ operands: [verb, path] }) => (verb === 'remove' ? { removesWorktree: path } : {}),
  submodule(call, folder) {
    const [verb, ...paths] = call.operands
    if (verb !== 'deinit') return { discards: hasAny(call, '--force') ? ['edited'] : [] }
    const within = paths.length > 0 ? pathsOf(call, folder, paths) : undefined
    return { discards: FILE_KINDS, within, sparesRoot: true }
  },
  'sparse-checkout': () => ({ discards: ['ignored'], sparesRoot: true }),
  'format-patch': (call) => (hasAny(call, '--stdout') ? undefined : { bypassesIndex: true }),
}
const JUDGE_BY_NAME = new Map(
  Object.entries(JUDGES).flatMap(([names, judge]) => words(names).map((name) => [name, judge] as const)),
)

function overwritten(call: Arguments, folder: string): Effect {
  const target = call.operands.at(-1)
  return target && hasAny(call, '--force') ? { overwrites: pathsOf(call, folder, [target]) } : {}
}

/** `argv` starts at the subcommand, with any alias resolved. Undefined says that the command only reads. */
export function reachOf(folder: string, [name = '', ...args]: readonly string[]): Reach | undefined {
  if (name === '') return undefined
  if (READERS.has(name)) {
    if (!args.some((arg) => arg.startsWith('--output') || (name === 'archive' && arg.startsWith('-o'))))
      return undefined
    const files = readArguments(args, OPTIONS).options.get('--output')
    return files && { folder, overwrites: files.map((file) => resolve(folder, file)) }
  }
  if (Object.hasOwn(LISTINGS, name) && LISTINGS[name]?.test(args.map((arg) => `${arg} `).join(''))) return undefined
  if (args[0] === '--help' || args[0] === '-h') return undefined
  const call = readArguments(args, OPTIONS)
  const judge = JUDGE_BY_NAME.get(name)
  const effect = judge ? judge(call, folder) : { ...ANY_EFFECT, revisions: call.operands }
  return effect && { folder, ...effect }
}

/** The same for all of a tool's arguments to git. A tool has said that it writes, so there is always an answer. */
export function reachOfWrite(root: string, args: readonly string[]): Reach {
  const { options, operands } = readArguments(args, GLOBAL)
  const folder = resolve(root, ...(options.get('-C') ?? []))
  return reachOf(folder, operands) ?? { folder }
}
