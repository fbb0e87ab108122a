// Judges from a git command's arguments what it may do.
import { resolve } from 'node:path'
import { HISTORY_COMMANDS } from '../../gate/git/history-commands.ts'
import { type Arguments, grammar, hasAny, readArguments } from '../../gate/options.ts'
import { UNKNOWN, isKnown } from '../../gate/shell/text.ts'
import { ANY_EFFECT, type Effect, FILE_KINDS, type Fetch, type FileKind, type Reach } from './reach.ts'
import { READERS, onlyLists } from './readers.ts'

interface Command extends Arguments {
  readonly args: readonly string[]
  readonly folder: string
}

type Judge = (command: Command) => Effect | undefined

const GLOBAL = grammar('-C= -c= --git-dir= --work-tree=', { stopsAtOperand: true })
/** The options that are read below, whichever command has them, and common ones that take a value. */
const OPTIONS = grammar(
  `--force|-f --discard-changes --hard --merge --keep --soft --abort --skip --patch|-p --interactive --staged|-S
   --worktree|-W --source|-s= --cached --dry-run|-n -x -X --exclude|-e= --output|-o= --message|-m= --file|-F=
   --pathspec-from-file= --check --stat --numstat --summary --apply --stdout --all|-a --include-untracked|-u
   --recurse-submodules --remote --chmod= --cacheinfo=`,
  { abbreviates: true },
)
const COMMIT_HOOKS = ['pre-commit', 'prepare-commit-msg', 'commit-msg', 'post-commit', 'post-rewrite']
const REFS_ONLY: Effect = { touchesOnly: 'refs' }
const INDEX_ONLY: Effect = { touchesOnly: 'index' }

/** A word that only running the command would show may be any option. */
function mayHave(command: Command, ...options: string[]): boolean {
  return hasAny(command, ...options) || command.operands.slice(0, command.separator).includes(UNKNOWN)
}

/** The paths that operands name, or undefined if a pattern or an unknown word may name any. */
function pathsOf(command: Command, operands = command.operands): string[] | undefined {
  const isPlain = (operand: string): boolean =>
    isKnown(operand) && !/^:(?!\(literal\))|^[^:].*[*?[]|^[*?[]/s.test(operand)
  if (!operands.every(isPlain) || hasAny(command, '--pathspec-from-file')) return undefined
  const paths = operands.map((operand) => resolve(command.folder, operand.replace(/^:\(literal\)/, '')))
  return paths.length > 0 ? paths : [command.folder]
}

/** With no path, these commands stage in the whole checkout. */
function staging(command: Command): Effect {
  return { ...INDEX_ONLY, within: command.operands.length > 0 ? pathsOf(command) : undefined }
}

/** Writes the files of commits. Git itself refuses to overwrite edits, until it is forced or told to give up. */
function movesFiles(command: Command, ...implied: string[]): Effect {
  const isForced = mayHave(command, '--force', '--discard-changes', '--hard', '--merge', '--abort', '--skip')
  const submodules = hasAny(command, '--recurse-submodules') ? 'too' : undefined
  return {
    revisions: [...command.operands.slice(0, command.separator), ...implied],
    discards: isForced ? ['edited'] : [],
    submodules,
  }
}

function integrates(command: Command): Effect {
  const implied = command.operands.length > 0 ? [] : ['@{upstream}', 'ORIG_HEAD']
  return movesFiles(command, ...implied, 'HEAD')
}

function unlessDryRun(command: Command, effect: Effect): Effect | undefined {
  return hasAny(command, '--dry-run') ? undefined : effect
}

function fetchOf({ args }: Command): Fetch {
  const [remote, ...refspecs] = readArguments(args, HISTORY_COMMANDS.pull?.syntax ?? OPTIONS).operands
  return {
    remote,
    fromAll: args.includes('--all') || args.includes('--multiple'),
    refs: refspecs.map((refspec) => refspec.replace(/^\+|:.*/g, '')),
    isShallow: args.some((arg) => /^--(depth|shallow-)/.test(arg)),
  }
}

/** Keys list commands, with spaces between. */
const JUDGES: Readonly<Record<string, Judge>> = {
  'add stage'(command) {
    // An ignored file that is forced in goes with whatever later discards the edits.
    const discards: FileKind[] = hasAny(command, '--force') ? ['ignored'] : []
    return unlessDryRun(command, { ...staging(command), discards, movesWork: true })
  },
  commit(command) {
    const stages =
      command.operands.length > 0 || hasAny(command, '--all', '--patch', '--interactive', '--pathspec-from-file')
    return { ...(stages ? INDEX_ONLY : REFS_ONLY), hooks: COMMIT_HOOKS, movesWork: true }
  },
  'update-index': () => INDEX_ONLY,
  'notes pack-refs replace': () => REFS_ONLY,
  refs: () => ({ ...REFS_ONLY, keepsConfig: true, dropsReflogs: true }),
  'tag symbolic-ref': ({ operands }) => ({ ...REFS_ONLY, targets: operands }),
  'reflog update-ref': ({ operands }) => ({ ...REFS_ONLY, targets: operands, dropsReflogs: true }),
  branch: ({ args, operands }) => ({
    ...REFS_ONLY,
    targets: operands,
    dropsReflogs: args.some((arg) => arg.startsWith('-') || !isKnown(arg)),
  }),
  config: (command) => (hasAny(command, '--file', '--force') ? { bypassesIndex: 'replacing' } : REFS_ONLY),
  fetch: (command) => ({ ...REFS_ONLY, fetches: [fetchOf(command)] }),
  remote: ({ operands: [verb] }) => ({
    ...REFS_ONLY,
    fetches: verb === 'update' ? [{ remote: undefined, fromAll: true, refs: [], isShallow: false }] : undefined,
  }),
  'push send-pack': (command) =>
    unlessDryRun(command, { ...REFS_ONLY, hooks: ['pre-push'], pushes: true, keepsConfig: true }),
  'gc prune repack maintenance': () => ({ ...REFS_ONLY, prunes: true }),
  'filter-branch filter-repo': () => ({ ...ANY_EFFECT, prunes: true, discards: ['edited'] }),
  'merge am': integrates,
  'rebase bisect': (command) => ({ ...movesFiles(command, '@{upstream}', 'ORIG_HEAD', 'HEAD'), replays: true }),
  'cherry-pick': (command) => ({ ...integrates(command), replays: command.operands.some((rev) => rev.includes('..')) }),
  pull: (command) => ({ ...movesFiles(command, '@{upstream}', 'HEAD'), fetches: [fetchOf(command)] }),
  revert: (command) => movesFiles(command, ...command.operands.map((commit) => `${commit}^`)),
  'switch read-tree': (command) => movesFiles(command, 'HEAD'),
  reset(command) {
    if (mayHave(command, '--hard', '--merge', '--keep')) return movesFiles(command, 'HEAD')
    if (hasAny(command, '--soft')) return REFS_ONLY
    const paths = command.operands.slice(command.separator ?? Infinity)
    return staging({ ...command, operands: paths })
  },
  checkout(command) {
    const effect = movesFiles(command, 'HEAD')
    const paths = command.operands.slice(command.separator ?? 0)
    // Any operand may be a path. One that names a branch matches no file.
    return effect.discards?.length || paths.length === 0
      ? effect
      : { ...effect, discards: ['edited'], within: pathsOf(command, paths) }
  },
  restore(command) {
    if (hasAny(command, '--staged') && !mayHave(command, '--worktree')) return staging(command)
    const sources = command.options.get('--source') ?? []
    const bypassesIndex = sources.length > 0 && !hasAny(command, '--staged') ? 'replacing' : undefined
    return { discards: ['edited'], within: pathsOf(command), revisions: [...sources, 'HEAD'], bypassesIndex }
  },
  'checkout-index': () => ({ discards: ['edited'], bypassesIndex: 'replacing' }),
  rm(command) {
    if (hasAny(command, '--cached')) return unlessDryRun(command, staging(command))
    return unlessDryRun(command, { discards: ['edited', 'untracked'], within: pathsOf(command) })
  },
  mv(command) {
    const target = hasAny(command, '--force') ? command.operands.slice(-1) : []
    const overwrites = target.length > 0 ? pathsOf(command, target) : undefined
    return unlessDryRun(command, { bypassesIndex: 'replacing', revisions: [], overwrites, moves: pathsOf(command) })
  },
  clean(command) {
    const ignored: FileKind[] = mayHave(command, '-x', '-X') ? ['ignored'] : []
    const untracked: FileKind[] = hasAny(command, '-X') ? [] : ['untracked']
    return unlessDryRun(command, { discards: [...untracked, ...ignored], within: pathsOf(command) })
  },
  apply(command) {
    if (hasAny(command, '--check', '--stat', '--numstat', '--summary') && !hasAny(command, '--apply')) return undefined
    return hasAny(command, '--cached') ? INDEX_ONLY : { bypassesIndex: 'replacing' }
  },
  stash(command) {
    const [verb = '', ...rest] = command.operands
    if (/^(drop|clear|store|create)$/.test(verb) && command.separator !== 0) return REFS_ONLY
    // The stash holds what it takes, but an undo drops that stash, and so needs copies of its own.
    const taken = hasAny(command, '--all') ? 3 : hasAny(command, '--include-untracked') ? 2 : 1
    if (!/^(pop|apply|branch)$/.test(verb)) return { revisions: ['HEAD'], discards: FILE_KINDS.slice(0, taken) }
    const stash = (rest.at(verb === 'branch' ? 1 : 0) ?? '0').replace(/^\d+$/, 'stash@{$&}')
    const appliesStash = verb !== 'branch' && /^stash@\{\d+\}$/.test(stash) ? stash : undefined
    return { revisions: [stash, `${stash}^3`], appliesStash, bypassesIndex: 'replacing', movesWork: true }
  },
  worktree({ operands: [verb, path] }) {
    if (verb === 'remove') return { ...REFS_ONLY, removesWorktree: path, dropsReflogs: true }
    return { ...REFS_ONLY, hooks: ['post-checkout'], dropsReflogs: verb === 'prune' }
  },
  submodule(command) {
    const [verb, ...paths] = command.operands
    if (verb === 'deinit')
      return { discards: FILE_KINDS, within: paths.length > 0 ? pathsOf(command, paths) : undefined, sparesRoot: true }
    const discards: FileKind[] = hasAny(command, '--force') ? ['edited'] : []
    if (verb !== 'update') return { discards }
    return { discards, revisions: [], submodules: hasAny(command, '--remote') ? 'newest' : 'only' }
  },
  lfs: (command) =>
    unlessDryRun(
      command,
      command.operands[0] === 'prune'
        ? { ...REFS_ONLY, beyondSaving: 'the LFS files of commits that no branch holds' }
        : ANY_EFFECT,
    ),
  'sparse-checkout': () => ({ discards: ['ignored'], sparesRoot: true }),
  'format-patch': (command) => (hasAny(command, '--stdout') ? undefined : { bypassesIndex: 'anyhow' }),
}
const JUDGE_BY_NAME = new Map(
  Object.entries(JUDGES).flatMap(([names, judge]) => names.split(' ').map((name) => [name, judge] as const)),
)

/** `argv` starts at the subcommand, with any alias resolved. Undefined says that the command only reads. */
export function reachOf(folder: string, [name = '', ...args]: readonly string[]): Reach | undefined {
  if (READERS.has(name)) return outputOf(folder, name, args)
  if (name === '' || onlyLists(name, args)) return undefined
  const command = { ...readArguments(args, OPTIONS), args, folder }
  const judge = JUDGE_BY_NAME.get(name)
  const effect = judge ? judge(command) : { ...ANY_EFFECT, revisions: command.operands }
  return effect && { folder, ...effect }
}

/** The file that a command which otherwise only reads is told to write. */
function outputOf(folder: string, name: string, args: readonly string[]): Reach | undefined {
  const hasOption = args.some((arg) => arg.startsWith('--output') || (name === 'archive' && arg.startsWith('-o')))
  const makesBundle = name === 'bundle' && args[0] === 'create'
  if (!hasOption && !makesBundle) return undefined
  const { options, operands } = readArguments(args, OPTIONS)
  const files = makesBundle ? operands.slice(1, 2) : options.get('--output')
  return files && { folder, overwrites: files.map((file) => resolve(folder, file)) }
}

/** The same as `reachOf`, for all the arguments of git, its own options included. */
export function reachOfArguments(start: string, args: readonly string[]): Reach | undefined {
  const { options, operands } = readArguments(args, GLOBAL)
  return reachOf(resolve(start, ...(options.get('-C') ?? [])), operands)
}
