import { basename, join } from 'node:path'
import { hasAny } from '../options.ts'
import { UNKNOWN } from '../shell/text.ts'
import { namesPath } from './path-or-revision.ts'
import type { GitRuleId } from './rules.ts'
import { type GitCall, type Subcommand, isOff, subcommand } from './subcommand.ts'

const RESET_MODES = ['--hard', '--soft', '--mixed', '--merge', '--keep']

function checkoutOfPaths(call: GitCall): GitRuleId | false {
  const { operands, separator, repository } = call
  if (hasAny(call, '--patch', '--ours', '--pathspec-from-file')) return 'checkout-discard'
  if (separator !== undefined) return operands.length > separator && 'checkout-discard'
  if (hasAny(call, '-b', '-B', '--orphan', '--detach', '--track')) return false
  // An unknown first word may as well be options as a commit.
  const [first, second] = operands[0] === UNKNOWN && operands.length > 1 ? operands.slice(1) : operands
  if (first === undefined) return false
  if (second !== undefined) return 'checkout-discard'
  return first === '.' ? 'checkout-dot' : namesPath(first, repository) && 'checkout-discard'
}

/** Interactive cleaning needs no force, and with its answers piped in it asks nobody. */
function answersItself({ options, stdin }: GitCall): boolean {
  return options.has('-i') && stdin !== undefined
}

function cleansWithoutForce({ config, repository, options }: GitCall): boolean {
  return !options.has('-i') && isOff(config.get('clean.requireforce') ?? repository.setting('clean.requireforce'))
}

/** Force is also how a name's letter case is changed, and harmless while nothing is in the way. */
function movesOntoFile({ operands, repository }: GitCall): boolean {
  const target = operands.at(-1) ?? ''
  const isFolder = repository.hasFolder(target)
  return operands.slice(0, -1).some((source) => {
    const destination = isFolder ? join(target, basename(source)) : target
    return destination.toLowerCase() !== source.toLowerCase() && repository.hasFile(destination)
  })
}

/** The subcommands that can discard files or changes to them. */
export const WORKTREE_COMMANDS: Readonly<Record<string, Subcommand>> = {
  reset: subcommand(`${RESET_MODES.join(' ')} --pathspec-from-file=`, ({ options }) => [
    [...options.keys()].findLast((name) => RESET_MODES.includes(name)) === '--hard' && 'reset-hard',
  ]),
  'read-tree': subcommand('--reset -u --dry-run|-n --prefix= --index-output=', ({ options }) => [
    options.has('--reset') && options.has('-u') && 'reset-hard',
  ]),
  clean: subcommand('--force|-f --dry-run|-n --exclude|-e= -i|--interactive', (call) => [
    (hasAny(call, '--force') || answersItself(call) || cleansWithoutForce(call)) && 'clean-force',
  ]),
  checkout: subcommand(
    `--force|-f -b= -B= --orphan= --detach|-d --track|-t[=] --patch|-p --ours|-2|--theirs|-3 --conflict=
     --pathspec-from-file=`,
    (call) => [
      hasAny(call, '--force') && 'checkout-force',
      hasAny(call, '-B') && 'ref-overwrite',
      checkoutOfPaths(call),
    ],
  ),
  'checkout-index': subcommand('--force|-f --prefix= --temp --stage=', (call) => [
    hasAny(call, '--force') && !hasAny(call, '--prefix', '--temp') && 'checkout-force',
  ]),
  switch: subcommand(
    '--force|-f --discard-changes --create|-c= --force-create|-C= --orphan= --conflict= --track|-t[=]',
    (call) => [
      hasAny(call, '--force', '--discard-changes') && 'switch-force',
      hasAny(call, '--force-create') && 'ref-overwrite',
    ],
  ),
  restore: subcommand('--staged|-S --worktree|-W --source|-s= --conflict= --pathspec-from-file=', (call) => [
    (hasAny(call, '--worktree') || !hasAny(call, '--staged')) && 'restore-discard',
  ]),
  rm: subcommand('--force|-f -r --cached --dry-run|-n --pathspec-from-file=', (call) => [
    hasAny(call, '--force', '-r') && !hasAny(call, '--cached') && 'rm-force',
  ]),
  mv: subcommand('--force|-f --dry-run|-n', (call) => [hasAny(call, '--force') && movesOntoFile(call) && 'rm-force']),
  // With an option first, `stash` is `stash push`.
  stash: subcommand('--message|-m= --pathspec-from-file=', ({ operands: [verb], options, separator }) => [
    (verb === 'drop' || verb === 'clear') && separator !== 0 && options.size === 0 && 'stash-destroy',
  ]),
  worktree: subcommand('--force|-f -b= -B= --reason= --expire=', ({ operands: [verb], options }) => [
    verb === 'remove' && options.has('--force') && 'worktree-force',
    verb === 'add' && options.has('-B') && 'ref-overwrite',
  ]),
}
